//! The template. `read` takes any `FromStr` token: integers,
//! floats, `char`, `String`. Input is UTF-8 and is read ahead,
//! so not for interactive problems. Output is flushed on drop,
//! which `process::exit` skips.
//!
//! Time: 1 s for 300 MB in and 150 MB out
//!
//! ```no_run
//! # use martini::contest::fast_io::*;
//! fn main() {
//!   let mut input = Input::stdin();
//!   let mut out = Output::stdout();
//!   let n: usize = input.read();
//!   let a: Vec<i64> = input.vec(n);
//!   out.int(a.iter().sum::<i64>(), b' ');
//!   writeln!(out, "{:.9}", input.read::<f64>());
//! }
//! ```

pub struct Input<'a> {
  from: Box<dyn std::io::BufRead + 'a>,
  text: String,
  at: usize,
}

impl<'a> Input<'a> {
  pub fn new(from: impl std::io::BufRead + 'a) -> Self {
    Input { from: Box::new(from), text: String::new(), at: 0 }
  }

  pub fn stdin() -> Self {
    Input::new(std::io::stdin().lock())
  }

  pub fn at_end(&mut self) -> bool {
    use std::io::{BufRead, Read};
    while let Some(&c) = self.text.as_bytes().get(self.at) {
      if c > b' ' {
        return false;
      }
      self.at += 1;
    }
    // Whole lines, so that no token is cut in two
    let (mut b, from) = (vec![], &mut self.from);
    from.take(1 << 16).read_to_end(&mut b).unwrap();
    from.read_until(b'\n', &mut b).unwrap();
    self.text = String::from_utf8(b).expect("not UTF-8");
    self.at = 0;
    self.text.is_empty() || self.at_end()
  }

  pub fn read<T: std::str::FromStr>(&mut self) -> T {
    assert!(!self.at_end(), "out of input");
    let s = &self.text[self.at..];
    let n = s.bytes().take_while(|&c| c > b' ').count();
    self.at += n;
    let Ok(x) = s[..n].parse() else {
      panic!("cannot parse `{}`", &s[..n])
    };
    x
  }

  pub fn vec<T: std::str::FromStr>(
    &mut self,
    n: usize,
  ) -> Vec<T> {
    (0..n).map(|_| self.read()).collect()
  }

  pub fn word(&mut self) -> Vec<u8> {
    self.read::<String>().into_bytes()
  }
}

pub struct Output<'a> {
  to: std::io::BufWriter<Box<dyn std::io::Write + 'a>>,
  digits: Vec<[u8; 4]>,
}

impl<'a> Output<'a> {
  pub fn new(to: impl std::io::Write + 'a) -> Self {
    let to: Box<dyn std::io::Write> = Box::new(to);
    let to = std::io::BufWriter::with_capacity(1 << 16, to);
    let four = |x: u32| {
      [1000, 100, 10, 1].map(|p| (x / p % 10) as u8 + b'0')
    };
    Output { to, digits: (0..10000).map(four).collect() }
  }

  pub fn stdout() -> Self {
    Output::new(std::io::stdout())
  }

  pub fn bytes(&mut self, s: &[u8]) {
    std::io::Write::write_all(&mut self.to, s).unwrap()
  }

  pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
    std::io::Write::write_fmt(&mut self.to, text).unwrap()
  }

  pub fn int<T>(&mut self, x: T, end: u8)
  where
    T: TryInto<u64> + std::fmt::Display + Copy,
  {
    let Ok(mut v) = x.try_into() else {
      return write!(self, "{x}{}", end as char);
    };
    let (mut b, log) = ([end; 21], (v | 1).ilog10() as usize);
    for four in b[..20].rchunks_mut(4) {
      four.copy_from_slice(&self.digits[(v % 10000) as usize]);
      v /= 10000;
    }
    self.bytes(&b[19 - log..])
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  fn written(write: impl FnOnce(&mut Output)) -> String {
    let mut bytes = vec![];
    write(&mut Output::new(&mut bytes));
    String::from_utf8(bytes).unwrap()
  }

  #[test]
  fn every_integer_type_survives_with_its_extremes() {
    macro_rules! check {
      ($($t:ty)*) => {$(
        let a = [<$t>::MIN, 0, 1, 9, 10, <$t>::MAX];
        let text = written(|out| {
          a.iter().for_each(|&x| out.int(x, b' '))
        });
        assert_eq!(text, a.map(|x| format!("{x} ")).concat());
        let mut input = Input::new(text.as_bytes());
        assert_eq!(input.vec::<$t>(6), a);
      )*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
  }

  #[test]
  fn writes_numbers_of_every_length_as_std_does() {
    let mut rng = Rng::new(1);
    let mut a = vec![];
    for p in (0..22).map(|e| 10i128.pow(e)) {
      a.extend([p - 1, p, p + 1, -p]);
    }
    for _ in 0..20000 {
      a.push((rng.next_u64() >> rng.below(64)) as i128);
    }
    let got =
      written(|out| a.iter().for_each(|&x| out.int(x, b'\n')));
    let want: Vec<_> =
      a.iter().map(|x| format!("{x}\n")).collect();
    assert!(got == want.concat());
  }

  #[test]
  fn kinds_of_output_keep_their_order() {
    let text = written(|out| {
      out.int(7, b' ');
      out.bytes(b"ab");
      writeln!(out, " {:.2}", 0.5);
      out.int(-7, b'\n');
      writeln!(out);
    });
    assert_eq!(text, "7 ab 0.50\n-7\n\n");
  }

  #[test]
  fn reads_mixed_tokens_with_crlf_and_no_last_newline() {
    let text = "\r\n 2\t-3.5e1\r\n#.å x\r\n\r\n+4 007";
    let mut input = Input::new(text.as_bytes());
    assert_eq!(input.read::<usize>(), 2);
    assert_eq!(input.read::<f64>(), -35.0);
    assert_eq!(input.word(), "#.å".as_bytes());
    assert_eq!(input.read::<char>(), 'x');
    assert!(!input.at_end());
    assert_eq!(input.vec::<i32>(2), [4, 7]);
    assert!(input.at_end() && input.at_end());
  }

  #[test]
  fn no_token_is_cut_where_a_block_ends() {
    let mut rng = Rng::new(2);
    let gaps = [" ", "  ", "\t", "\n", "\r\n", "\n\n"];
    for kinds in [3, 6] {
      let mut text = "€".repeat(30000) + &"\n".repeat(200000);
      for _ in 0..40000 {
        text += &"é7".repeat(1 + rng.below(5));
        text += gaps[rng.below(kinds)];
      }
      let mut input = Input::new(text.as_bytes());
      for word in text.split_whitespace() {
        assert_eq!(input.word(), word.as_bytes());
      }
      assert!(input.at_end());
    }
  }

  #[test]
  #[should_panic(expected = "out of input")]
  fn reading_past_the_end_is_refused() {
    Input::new(&b"1 \r\n"[..]).vec::<u8>(2);
  }

  #[test]
  #[should_panic(expected = "cannot parse `12x`")]
  fn a_token_that_is_no_number_is_named() {
    Input::new(&b"12x 3"[..]).read::<i64>();
  }

  #[test]
  #[should_panic(expected = "cannot parse `-1`")]
  fn a_number_outside_its_type_is_named() {
    Input::new(&b"-1"[..]).read::<usize>();
  }
}
