//! Tokens and lines without a copy, for `Input` and `input!`.
//! It waits only for what it is asked for. All readers of
//! standard input share one position, across threads too, but
//! must take turns. They read ahead of std's own `read_line`.
//! Input is UTF-8, and any byte up to a space parts tokens.
//!
//! Time: O(1) a byte
//!
//! Also: ; scanner, tokenizer
//!
//! ```
//! # use martini::contest::token_reader::*;
//! let mut reader = TokenReader::over(&b"7\na b\n"[..]);
//! assert_eq!(reader.token(), Some("7"));
//! assert_eq!(reader.next_line(), Some("a b"));
//! ```

pub struct TokenReader<'a> {
  // None stands for standard input
  from: Option<Box<dyn std::io::BufRead + 'a>>,
  block: std::sync::Arc<TokenBlock>,
}

// Whole tokens, of which text[at..] is unread. Readers share
// `at`, so they need a lock only between blocks. The byte
// before it tells whether a line starts there.
struct TokenBlock {
  text: String,
  at: std::sync::atomic::AtomicUsize,
}

static NEWEST_TOKEN_BLOCK: std::sync::Mutex<
  Option<std::sync::Arc<TokenBlock>>,
> = std::sync::Mutex::new(None);

type TokenFetch = fn(
  &mut dyn std::io::BufRead,
  &mut Vec<u8>,
) -> std::io::Result<()>;

impl TokenBlock {
  const ONES: u64 = u64::MAX / 255;

  #[inline]
  fn at(&self) -> usize {
    self.at.load(std::sync::atomic::Ordering::Relaxed)
  }

  #[inline]
  fn go_to(&self, at: usize) {
    self.at.store(at, std::sync::atomic::Ordering::Relaxed)
  }

  #[inline]
  fn token_start(&self) -> Option<usize> {
    let mut at = self.at();
    while *self.text.as_bytes().get(at)? <= b' ' {
      at += 1;
    }
    Some(at)
  }

  // Eight bytes as the lanes of a word, the first lowest
  #[inline]
  fn word(text: &[u8], at: usize) -> Option<u64> {
    let mut word = [0; 8];
    word.copy_from_slice(text.get(at..at + 8)?);
    Some(u64::from_le_bytes(word))
  }

  #[inline(always)]
  fn take_token(&self, start: usize) -> &str {
    let (bytes, mut end) = (self.text.as_bytes(), start);
    while let Some(word) = Self::word(bytes, end) {
      // A byte below 33 borrows its top bit
      let gaps = word.wrapping_sub(33 * Self::ONES) & !word;
      let n = (gaps & (128 * Self::ONES)).trailing_zeros() / 8;
      if n < 8 {
        end += n as usize;
        self.go_to(end);
        return &self.text[start..end];
      }
      end += 8;
    }
    end += bytes[end..].iter().take_while(|&&c| c > 32).count();
    self.go_to(end);
    &self.text[start..end]
  }

  // The sign, the size and the end of a next token of up to 19
  // digits
  #[inline(always)]
  fn digits(&self, signed: bool) -> Option<(bool, u64, usize)> {
    const TENS: [u64; 8] =
      [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000];
    // Joins neighbouring lanes, three times
    let value = |d: u64| {
      let d = (d.wrapping_mul(2561) >> 8) & 0xff_00ff_00ff_00ff;
      let d =
        (d.wrapping_mul(6553601) >> 16) & 0xffff_0000_ffff;
      d.wrapping_mul(10000 << 32 | 1) >> 32
    };
    let mut gap = self.at();
    let text = loop {
      let text = self.text.as_bytes().get(gap..)?;
      match text {
        [] | [33..=255, ..] => return None,
        [_, 33..=255, ..] => break text,
        _ => gap += 1,
      }
    };
    // A minus counts as a zero
    let minus = signed && text[1] == b'-';
    let (mut x, mut flip) = (0, minus as u64 * 29);
    for at in [1, 9, 17] {
      let d = Self::word(text, at)? ^ (48 * Self::ONES) ^ flip;
      // A lane above 9 carries into its top bit
      let others = d.wrapping_add(118 * Self::ONES) | d;
      let others = others & (128 * Self::ONES);
      if others != 0 {
        let n = others.trailing_zeros() as usize / 8;
        if text[at + n] > 32 || at + n > 20 + minus as usize {
          return None;
        }
        let last = match n {
          0 | 1 => (d & 15) * n as u64,
          _ => value(d << (64 - 8 * n)),
        };
        let x = x * TENS[n] + last;
        return Some((minus, x, gap + at + n));
      }
      (x, flip) =
        (x.wrapping_mul(100_000_000).wrapping_add(value(d)), 0);
    }
    None
  }

  // Up to the last gap that is ready, once a token is whole
  fn fetch_tokens(
    from: &mut dyn std::io::BufRead,
    bytes: &mut Vec<u8>,
  ) -> std::io::Result<()> {
    let mut has_token = false;
    loop {
      let ready = match from.fill_buf() {
        Ok([]) => return Ok(()),
        Ok(ready) => &ready[..ready.len().min(1 << 16)],
        Err(e) => match e.kind() {
          std::io::ErrorKind::Interrupted => continue,
          _ => return Err(e),
        },
      };
      let gap = ready.iter().rposition(|&c| c <= b' ');
      let n = gap.map_or(ready.len(), |i| i + 1);
      has_token |= ready[..n].iter().any(|&c| c > b' ');
      bytes.extend_from_slice(&ready[..n]);
      from.consume(n);
      if has_token && gap.is_some() {
        return Ok(());
      }
    }
  }

  // Hands what is unread to a longer block, if there is more
  #[track_caller]
  fn extended(
    &self,
    from: &mut dyn std::io::BufRead,
    fetch: TokenFetch,
  ) -> Option<std::sync::Arc<Self>> {
    let mut bytes =
      self.text.as_bytes()[self.at() - 1..].to_vec();
    // It may be the end of a character of several bytes
    bytes[0] = bytes[0].min(b' ');
    let unread = bytes.len();
    fetch(from, &mut bytes).expect("cannot read the input");
    if bytes.len() == unread {
      return None;
    }
    let Ok(text) = String::from_utf8(bytes) else {
      panic!("the input is not UTF-8")
    };
    self.go_to(self.text.len());
    Some(TokenBlock { text, at: 1.into() }.into())
  }
}

impl<'a> TokenReader<'a> {
  pub fn over<R: std::io::BufRead + 'a>(from: R) -> Self {
    let mut reader = Self::stdin();
    if !Self::is_stdin_lock::<R>() {
      reader.from = Some(Box::new(from));
    }
    reader
  }

  pub fn stdin() -> Self {
    let block = TokenBlock { text: "\n".into(), at: 1.into() };
    TokenReader { from: None, block: block.into() }
  }

  // To keep such a lock would block the other readers. `Any`
  // cannot tell, as it knows no types that borrow.
  pub fn is_stdin_lock<R>() -> bool {
    use std::{any::type_name, io::StdinLock};
    type_name::<R>() == type_name::<StdinLock>()
  }

  // Moves on by a block; false at the end of the input
  #[cold]
  #[track_caller]
  fn advance(&mut self, fetch: TokenFetch) -> bool {
    let next = if let Some(from) = &mut self.from {
      self.block.extended(from, fetch)
    } else {
      let lock = NEWEST_TOKEN_BLOCK.lock();
      let mut newest = lock.unwrap_or_else(|e| e.into_inner());
      let newest = newest.get_or_insert(self.block.clone());
      if std::sync::Arc::ptr_eq(newest, &self.block) {
        let from = &mut std::io::stdin().lock();
        match newest.extended(from, fetch) {
          Some(next) => *newest = next,
          None => return false,
        }
      }
      Some(newest.clone())
    };
    next.map(|next| self.block = next).is_some()
  }

  #[track_caller]
  fn advance_a_line(&mut self) -> bool {
    self.advance(|from, b| from.read_until(b'\n', b).map(drop))
  }

  #[inline(always)]
  #[track_caller]
  fn token_start(&mut self) -> Option<usize> {
    loop {
      let start = self.block.token_start();
      if start.is_some() {
        return start;
      } else if !self.advance(TokenBlock::fetch_tokens) {
        return None;
      }
    }
  }

  /// Whether no token is left. It takes nothing.
  #[inline]
  #[track_caller]
  pub fn at_end(&mut self) -> bool {
    self.token_start().is_none()
  }

  #[inline(always)]
  #[track_caller]
  pub fn token(&mut self) -> Option<&str> {
    let start = self.token_start()?;
    Some(self.block.take_token(start))
  }

  /// A short cut for most integers. It takes nothing if it
  /// gives `None`: parse the token then.
  #[cfg_attr(not(debug_assertions), inline(always))] // off paper
  pub fn integer<T: std::convert::TryFrom<i128>>(
    &mut self,
  ) -> Option<T> {
    let signed = T::try_from(-1).is_ok();
    let (minus, x, end) = self.block.digits(signed)?;
    let y = if minus { x.wrapping_neg() } else { x } as i64;
    // The sign tells of an overflow, and of a lone minus
    if signed && minus != (y < 0) {
      return None;
    }
    let x = if signed { y as i128 } else { x as i128 };
    let x = T::try_from(x).ok()?;
    self.block.go_to(end);
    Some(x)
  }

  /// The value of a token that must be there, and be a `T`.
  #[inline(always)]
  #[track_caller]
  pub fn parse<T: std::str::FromStr>(token: Option<&str>) -> T {
    let kind = std::any::type_name::<T>;
    let Some(token) = token else {
      panic!("out of input: expected {}", kind())
    };
    let Ok(x) = token.parse() else {
      panic!("cannot parse `{}` as {}", token, kind())
    };
    x
  }

  /// As `token`, but it leaves the later lines to std.
  #[track_caller]
  pub fn token_by_line(&mut self) -> Option<&str> {
    while self.block.token_start().is_none() {
      self.block.go_to(self.block.text.len());
      self.advance_a_line().then_some(())?;
    }
    self.token()
  }

  /// The rest of the line, without its ending. After a line's
  /// last token, that is the whole next line.
  #[track_caller]
  pub fn next_line(&mut self) -> Option<&str> {
    let (mut start, end) = loop {
      while !self.block.text[self.block.at()..].contains('\n')
        && self.advance_a_line()
      {}
      let (text, at) = (&self.block.text, self.block.at());
      let line = text[at..].split_inclusive('\n').next()?;
      self.block.go_to(at + line.len());
      let is_whole = text.as_bytes()[at - 1] == b'\n';
      if is_whole || line.bytes().any(|c| c > b' ') {
        break (at, at + line.len());
      }
    };
    // The gap after a token is no part of what follows it
    let text = &self.block.text;
    start += (text.as_bytes()[start - 1] != b'\n') as usize;
    Some(text[start..end].trim_end_matches(['\r', '\n']))
  }
}

impl std::fmt::Debug for TokenReader<'_> {
  fn fmt(
    &self,
    f: &mut std::fmt::Formatter,
  ) -> std::fmt::Result {
    let unread = self.block.text[self.block.at()..].chars();
    let ahead: String = unread.take(40).collect();
    f.debug_tuple("TokenReader").field(&ahead).finish()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use std::io::{BufReader, Error, ErrorKind, Read, Result};

  // Gives its parts one by one, and fails where a pipe would
  // block. An empty part is a signal.
  struct Typist(Vec<&'static str>);

  impl Read for Typist {
    fn read(&mut self, buf: &mut [u8]) -> Result<usize> {
      assert!(!self.0.is_empty(), "waits for too much");
      match self.0.remove(0) {
        "" => Err(Error::from(ErrorKind::Interrupted)),
        part => part.as_bytes().read(buf),
      }
    }
  }

  fn typed(parts: &[&'static str]) -> TokenReader<'static> {
    TokenReader::over(BufReader::new(Typist(parts.to_vec())))
  }

  // The definitions, on the whole text
  struct Model<'a> {
    rest: &'a str,
    after_token: bool,
  }

  impl<'a> Model<'a> {
    fn token(&mut self) -> Option<&'a str> {
      let token = self.rest.split_whitespace().next()?;
      self.rest = &self.rest.trim_start()[token.len()..];
      self.after_token = true;
      Some(token)
    }

    fn next_line(&mut self) -> Option<&'a str> {
      let line = self.rest.split_inclusive('\n').next()?;
      self.rest = &self.rest[line.len()..];
      match std::mem::take(&mut self.after_token) {
        true if line.trim().is_empty() => self.next_line(),
        gap => Some(
          line[gap as usize..].trim_end_matches(['\r', '\n']),
        ),
      }
    }
  }

  #[test]
  fn agrees_with_splitting_the_text_wherever_it_is_cut() {
    let mut rng = Rng::new(1);
    let parts =
      ["!", "é", "€", "1234567", " ", "\t", "\n", "\r\n"];
    for _ in 0..4000 {
      let text: String = (0..rng.below(30))
        .map(|_| parts[rng.below(8)])
        .collect();
      let size = 1 + rng.below(40);
      let from =
        BufReader::with_capacity(size, text.as_bytes());
      let mut got = TokenReader::over(from);
      let mut want = Model { rest: &text, after_token: false };
      while !want.rest.trim().is_empty() {
        match rng.below(4) {
          0 => assert_eq!(got.token(), want.token()),
          1 => assert_eq!(got.token_by_line(), want.token()),
          2 => assert_eq!(got.next_line(), want.next_line()),
          _ => assert!(!got.at_end()),
        }
      }
      assert!(got.at_end() && got.token().is_none());
      while let Some(line) = want.next_line() {
        assert_eq!(got.next_line(), Some(line));
      }
      assert_eq!(got.next_line(), None);
      assert_eq!(got.token_by_line(), None);
    }
  }

  fn assert_short_cut<T>(token: &str)
  where
    T: std::convert::TryFrom<i128> + std::str::FromStr,
    T: std::fmt::Debug + PartialEq,
  {
    let text = format!(" {}\nnext token\n", token);
    let mut reader = TokenReader::over(text.as_bytes());
    assert!(!reader.at_end());
    let digits = token.trim_start_matches('-');
    let is_zero = token.bytes().all(|c| b"-0".contains(&c));
    let is_plain = digits.len() < 20
      && !token.starts_with('+')
      && (digits == token || !is_zero);
    let want = token.parse::<T>().ok().filter(|_| is_plain);
    assert_eq!(reader.integer(), want, "{}", token);
    let next = if want.is_some() { "next" } else { token };
    assert_eq!(reader.token(), Some(next));
  }

  #[test]
  fn the_short_cut_agrees_with_parse_or_takes_nothing() {
    let mut rng = Rng::new(2);
    let mut all =
      ["-", "-0", "--1", "007"].map(String::from).to_vec();
    for x in
      (0..66).flat_map(|e| [1i128 << e, 10i128.pow(e / 3)])
    {
      all.extend([x - 1, x, -x, -x - 1].map(|x| x.to_string()));
    }
    for _ in 0..3000 {
      let mut s = (rng.next_u64() >> rng.below(64)).to_string();
      let odd = ["", "", "-", "+", "/", ":", "é", "\x7f"];
      s.insert_str(rng.below(s.len() + 1), odd[rng.below(8)]);
      all.push(s);
    }
    for token in &all {
      assert_short_cut::<u64>(token);
      assert_short_cut::<i64>(token);
      assert_short_cut::<u8>(token);
    }
  }

  #[test]
  fn waits_only_until_what_was_asked_for_is_whole() {
    assert_eq!(typed(&["12 "]).token(), Some("12"));
    let slow = ["\n", " 1", "", "2", "\n3"];
    assert_eq!(typed(&slow).token(), Some("12"));
    let mut reader = typed(&["1\n", "a b", "\n", "\n"]);
    assert_eq!(reader.token(), Some("1"));
    assert_eq!(reader.next_line(), Some("a b"));
    assert_eq!(reader.next_line(), Some(""));
  }

  #[test]
  fn by_line_it_leaves_the_later_lines_in_the_source() {
    let mut from = &b"\n1 2\n3\n"[..];
    TokenReader::over(&mut from).token_by_line();
    assert_eq!(from, b"3\n");
  }

  #[test]
  fn knows_the_lock_of_standard_input() {
    use std::io::StdinLock;
    assert!(TokenReader::is_stdin_lock::<StdinLock>());
    assert!(!TokenReader::is_stdin_lock::<&[u8]>());
  }

  #[test]
  fn debug_shows_what_comes_next() {
    let mut reader = typed(&["1 2\n"]);
    reader.token();
    let shown = format!("{:?}", reader);
    assert_eq!(shown, r#"TokenReader(" 2\n")"#);
  }

  #[test]
  #[should_panic(expected = "cannot parse `256` as u8")]
  fn a_token_outside_its_type_is_named() {
    assert_eq!(TokenReader::parse::<u8>(Some("255")), 255);
    TokenReader::parse::<u8>(Some("256"));
  }

  #[test]
  #[should_panic(expected = "out of input: expected u8")]
  fn a_missing_token_is_refused() {
    TokenReader::parse::<u8>(None);
  }

  #[test]
  #[should_panic(expected = "not UTF-8")]
  fn other_encodings_are_refused() {
    TokenReader::over(&b"caf\xe9"[..]).token();
  }
}
