//! For interactive problems: never waits for more than the
//! current line, and flushes after each write.
//!
//! Time: a system call for each write
//!
//! ```no_run
//! # use martini::contest::interactive::*;
//! # use std::io::{stdin, stdout};
//! let mut io = Dialog::new(stdin().lock(), stdout());
//! writeln!(io, "? {}", 7);
//! let reply: i64 = io.read();
//! ```

pub struct Dialog<R, W>(R, W, Vec<String>);

impl<R: std::io::BufRead, W: std::io::Write> Dialog<R, W> {
  pub fn new(from: R, to: W) -> Self {
    Dialog(from, to, vec![])
  }

  pub fn read<T: std::str::FromStr>(&mut self) -> T {
    while self.2.is_empty() {
      let mut s = String::new();
      self.0.read_line(&mut s).unwrap();
      assert!(!s.is_empty(), "out of input");
      self.2.extend(s.split_whitespace().rev().map(Into::into));
    }
    let s = self.2.pop().unwrap();
    s.parse().unwrap_or_else(|_| panic!("cannot parse `{s}`"))
  }

  pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
    self.1.write_fmt(text).and(self.1.flush()).unwrap()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use std::cell::RefCell;
  use std::collections::VecDeque;
  use std::io::{BufReader, BufWriter, Read, Result, Write};

  // A pipe that fails where a real one would block for ever
  struct Pipe<'a>(&'a RefCell<VecDeque<u8>>);

  impl Read for Pipe<'_> {
    fn read(&mut self, buf: &mut [u8]) -> Result<usize> {
      assert!(!self.0.borrow().is_empty(), "deadlock");
      self.0.borrow_mut().read(buf)
    }
  }

  impl Write for Pipe<'_> {
    fn write(&mut self, buf: &[u8]) -> Result<usize> {
      self.0.borrow_mut().write(buf)
    }

    fn flush(&mut self) -> Result<()> {
      Ok(())
    }
  }

  #[test]
  fn two_sides_take_turns_without_a_deadlock() {
    let (up, down) = Default::default();
    let side = |from, to| {
      let from = BufReader::new(Pipe(from));
      Dialog::new(from, BufWriter::new(Pipe(to)))
    };
    let (mut a, mut b) = (side(&up, &down), side(&down, &up));
    for x in -50..50 {
      writeln!(a, "\r\n? {x}  {}\r", i128::MIN);
      assert_eq!(b.read::<char>(), '?');
      assert_eq!(b.read::<i32>(), x);
      assert_eq!(b.read::<i128>(), i128::MIN);
      writeln!(b, "{x}.0");
      assert_eq!(a.read::<f64>(), x as f64);
    }
  }

  #[test]
  #[should_panic(expected = "cannot parse `x`")]
  fn a_bad_token_on_an_unended_line_is_named() {
    Dialog::new(&b"x"[..], vec![]).read::<u8>();
  }

  #[test]
  #[should_panic(expected = "out of input")]
  fn a_closed_input_is_a_panic_and_no_endless_loop() {
    Dialog::new(&b" \n"[..], vec![]).read::<u8>();
  }
}
