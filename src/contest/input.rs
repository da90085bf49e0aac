//! `input!` reads variables from standard input, in the syntax
//! of the proconio crate, and `read!` reads one value. A kind
//! is any `FromStr` type, `_` to infer one, `Usize1` or
//! `Isize1` (less 1), `Chars`, `Bytes`, a tuple of kinds,
//! `[kind; n]`, or `[kind]` for a list that its length
//! precedes. They never wait for a later token, and they mix
//! with `Input` and `Dialog`, in any function or thread.
//!
//! Time: 1 s for 300 MB
//!
//! Also: proconio; scanner, stdin, read input
//!
//! ```no_run
//! # use martini::contest::input::*;
//! input! { n: usize, mut edges: [(Usize1, Usize1, i64); n] }
//! edges.push((0, read!(Usize1), read!()));
//! ```

use crate::contest::token_reader::*;

/// Declares variables: `input! { n: usize, mut a: [i64; n] }`.
/// A first entry `from source` names another `Source`.
#[macro_export]
macro_rules! input {
  (@ $s:ident []) => {};
  (@ $s:ident [$($p:tt)*] $x:tt : with $k:expr
    $(, $($rest:tt)*)?) => {
    $crate::contest::input::input!(
      @ $s [$($p)*] $x: {with $k}, $($($rest)*)?);
  };
  (@ $s:ident [$($p:tt)*] $x:tt : $k:tt
    $(, $($rest:tt)*)?) => {
    let $($p)* $x = $crate::contest::input::read!(@ $s $k);
    $crate::contest::input::input!(@ $s [] $($($rest)*)?);
  };
  (@ $s:ident [$($p:tt)*] $x:tt : $k:ty
    $(, $($rest:tt)*)?) => {
    $crate::contest::input::input!(
      @ $s [$($p)*] $x: $k, $($($rest)*)?);
  };
  (@ $s:ident [$($p:tt)*] $x:tt $(: $($rest:tt)*)?) => {
    ::std::compile_error!(::std::concat!(
      "expected `: kind` and then a comma after `",
      ::std::stringify!($x), "`"));
  };
  // A pattern of several tokens, such as `mut a`
  (@ $s:ident [$($p:tt)*] $x:tt $($rest:tt)+) => {
    $crate::contest::input::input!(@ $s [$($p)* $x] $($rest)+);
  };
  (from $source:expr $(, $($rest:tt)*)?) => {
    #[allow(unused_mut, unused_variables)]
    let mut source = $source;
    $crate::contest::input::input!(@ source [] $($($rest)*)?);
  };
  ($($rest:tt)*) => {
    #[allow(unused_mut)]
    let mut source =
      $crate::contest::input::StdinSource::new();
    $crate::contest::input::input!(@ source [] $($rest)*);
    ::std::mem::drop(source);
  };
}
pub use input;

/// One value of a kind, such as `read!([Usize1; n])`. A bare
/// `read!()` infers its type.
#[macro_export]
macro_rules! read {
  (@ $s:ident $(_)?) => {
    $crate::contest::input::input_value(&mut $s)
  };
  (@ $s:ident {with $k:expr}) => {
    $crate::contest::input::RuntimeReadable::read($k, &mut $s)
  };
  (@ $s:ident with $k:expr) => {
    $crate::contest::input::read!(@ $s {with $k})
  };
  (@ $s:ident [with $k:expr $(; $n:expr)?]) => {
    $crate::contest::input::read!(@ $s [{with $k} $(; $n)?])
  };
  (@ $s:ident [$k:tt; $n:expr]) => {
    (0..$n)
      .map(|_| $crate::contest::input::read!(@ $s $k))
      .collect::<::std::vec::Vec<_>>()
  };
  (@ $s:ident [$k:tt]) => {{
    let length = $crate::contest::input::read!(@ $s usize);
    $crate::contest::input::read!(@ $s [$k; length])
  }};
  (@ $s:ident [$k:ty $(; $n:expr)?]) => {
    $crate::contest::input::read!(@ $s [$k $(; $n)?])
  };
  (@ $s:ident ($($k:tt),* $(,)?)) => {
    ($($crate::contest::input::read!(@ $s $k),)*)
  };
  (@ $s:ident ($($rest:tt)*)) => {
    $crate::contest::input::read!(@@ $s () $($rest)*)
  };
  // These names take the short cut, as a generic type cannot
  (@ $s:ident $k:ident) => {
    $crate::contest::input::read!(@ $s = $k, $k)
  };
  (@ $s:ident = $(usize)? $(u8)? $(u32)? $(u64)? $(i32)? $(i64)?
    , $k:ty) => {
    $crate::contest::input::input_value::<$k, _, _>(&mut $s)
  };
  (@ $s:ident $(= $name:ident,)? $k:ty) => {
    <$k as $crate::contest::input::Readable>::read(&mut $s)
  };
  // Makes each kind of a tuple a single token
  (@@ $s:ident $done:tt) => {
    $crate::contest::input::read!(@ $s $done)
  };
  (@@ $s:ident ($($done:tt)*) with $k:expr
    $(, $($rest:tt)*)?) => {
    $crate::contest::input::read!(
      @@ $s ($($done)* {with $k},) $($($rest)*)?)
  };
  (@@ $s:ident ($($done:tt)*) $k:tt $(, $($rest:tt)*)?) => {
    $crate::contest::input::read!(
      @@ $s ($($done)* $k,) $($($rest)*)?)
  };
  (@@ $s:ident ($($done:tt)*) $k:ty $(, $($rest:tt)*)?) => {
    $crate::contest::input::read!(
      @@ $s ($($done)* $k,) $($($rest)*)?)
  };
  (@ $($wrong:tt)*) => {
    ::std::compile_error!(
      "expected a type, `(kind, kind)` or `[kind; n]`")
  };
  (from $source:expr, $($k:tt)*) => {{
    #[allow(unused_mut)]
    let mut source = $source;
    $crate::contest::input::read!(@ source $($k)*)
  }};
  ($($k:tt)*) => {
    $crate::contest::input::read!(
      from $crate::contest::input::StdinSource::new(), $($k)*)
  };
}
pub use read;

/// Whether standard input holds no further token.
#[track_caller]
pub fn is_stdin_empty() -> bool {
  StdinSource::new().is_empty()
}

/// The rest of the line of standard input, without its ending.
/// After a line's last token, that is the whole next line.
#[track_caller]
pub fn read_line() -> Option<String> {
  StdinSource::new().reader().next_line().map(String::from)
}

/// Where tokens come from. `R` only keeps proconio's shape.
pub trait Source<R: std::io::BufRead> {
  fn next_token(&mut self) -> Option<&str>;

  fn is_empty(&mut self) -> bool;

  #[inline]
  #[track_caller]
  fn next_token_unwrap(&mut self) -> &str {
    self.next_token().expect("out of input")
  }

  #[doc(hidden)]
  fn token_reader(
    &mut self,
  ) -> Option<&mut TokenReader<'static>> {
    None
  }
}

// As `Readable::read`, with the short cut for integers. Only a
// type that borrows nothing can be told from others.
#[doc(hidden)]
#[cfg_attr(not(debug_assertions), inline(always))] // off paper
#[track_caller]
pub fn input_value<T, R, S: Source<R>>(source: &mut S) -> T
where
  T: std::str::FromStr + 'static,
  R: std::io::BufRead,
{
  let mut value = None::<T>;
  if let Some(reader) = source.token_reader() {
    let any: &mut dyn std::any::Any = &mut value;
    macro_rules! short_cuts {
      ($($t:ty)*) => {$(
        if let Some(x) = any.downcast_mut::<Option<$t>>() {
          *x = reader.integer();
        }
      )*};
    }
    short_cuts!(u8 u32 u64 usize i32 i64 isize);
  }
  match value {
    Some(value) => value,
    None => TokenReader::parse(source.next_token()),
  }
}

impl<R: std::io::BufRead, S: Source<R>> Source<R> for &mut S {
  fn next_token(&mut self) -> Option<&str> {
    S::next_token(self)
  }

  fn is_empty(&mut self) -> bool {
    S::is_empty(self)
  }

  fn token_reader(
    &mut self,
  ) -> Option<&mut TokenReader<'static>> {
    S::token_reader(self)
  }
}

/// Standard input. It borrows the thread's reader, as a new
/// one would have to look for the position under a lock.
#[derive(Debug)]
pub struct StdinSource(Option<Box<TokenReader<'static>>>);

std::thread_local! {
  static IDLE_STDIN_READER: std::cell::Cell<
    Option<Box<TokenReader<'static>>>,
  > = const { std::cell::Cell::new(None) };
}

impl StdinSource {
  #[inline]
  pub fn new() -> Self {
    StdinSource(IDLE_STDIN_READER.take())
  }

  #[inline]
  fn reader(&mut self) -> &mut TokenReader<'static> {
    self.0.get_or_insert_with(|| TokenReader::stdin().into())
  }
}

impl Clone for StdinSource {
  fn clone(&self) -> Self {
    Self::new()
  }
}

impl Drop for StdinSource {
  #[inline]
  fn drop(&mut self) {
    IDLE_STDIN_READER
      .with(|idle| self.0 = idle.replace(self.0.take()))
  }
}

impl Source<std::io::StdinLock<'static>> for StdinSource {
  #[inline]
  #[track_caller]
  fn next_token(&mut self) -> Option<&str> {
    self.reader().token()
  }

  #[track_caller]
  fn is_empty(&mut self) -> bool {
    self.reader().at_end()
  }

  #[inline]
  fn token_reader(
    &mut self,
  ) -> Option<&mut TokenReader<'static>> {
    Some(self.reader())
  }
}

/// A kind for `input!`. Implement it for a type of several
/// tokens.
pub trait Readable {
  type Output;

  #[track_caller]
  fn read<R: std::io::BufRead, S: Source<R>>(
    source: &mut S,
  ) -> Self::Output;
}

/// A kind that depends on values: `x: with value`.
pub trait RuntimeReadable {
  type Output;

  #[track_caller]
  fn read<R: std::io::BufRead, S: Source<R>>(
    self,
    source: &mut S,
  ) -> Self::Output;
}

impl<T: std::str::FromStr> Readable for T {
  type Output = T;

  #[inline]
  fn read<R: std::io::BufRead, S: Source<R>>(s: &mut S) -> T {
    TokenReader::parse(s.next_token())
  }
}

macro_rules! input_marker {
  ($name:ident, $output:ty, |$s:ident| $value:expr) => {
    impl Readable for $name {
      type Output = $output;

      #[inline]
      fn read<R: std::io::BufRead, S: Source<R>>(
        $s: &mut S,
      ) -> $output {
        $value
      }
    }
  };
}

/// A token as a `Vec<char>`.
#[derive(Clone, Copy, Debug)]
pub enum Chars {}
input_marker!(Chars, Vec<char>, |s| {
  s.next_token_unwrap().chars().collect()
});

/// A token as a `Vec<u8>`.
#[derive(Clone, Copy, Debug)]
pub enum Bytes {}
input_marker!(Bytes, Vec<u8>, |s| s.next_token_unwrap().into());

/// A `usize` that counts from 1, less 1.
#[derive(Clone, Copy, Debug)]
pub enum Usize1 {}
input_marker!(Usize1, usize, |s| {
  let x = usize::checked_sub(input_value(s), 1);
  x.expect("read 0 as Usize1, which counts from 1")
});

/// An `isize`, less 1.
#[derive(Clone, Copy, Debug)]
pub enum Isize1 {}
input_marker!(Isize1, isize, |s| {
  let x = isize::checked_sub(input_value(s), 1);
  x.expect("read the least isize as Isize1")
});

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use std::io::BufRead;
  use std::num::{NonZeroU8, ParseIntError};

  // Makes `text` this thread's standard input
  fn feed(text: &str) {
    let from = std::io::Cursor::new(text.to_owned());
    IDLE_STDIN_READER.set(Some(TokenReader::over(from).into()));
  }

  #[derive(Debug, PartialEq)]
  struct Two<T, const N: usize>(T, usize);

  impl<const N: usize> std::str::FromStr for Two<u8, N> {
    type Err = ParseIntError;
    fn from_str(s: &str) -> Result<Self, Self::Err> {
      Ok(Two(s.parse()?, N))
    }
  }

  struct Sum;

  impl Readable for Sum {
    type Output = i32;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i32 {
      input! { from source, a: i32, b: i32 }
      a + b
    }
  }

  struct Times(i32);

  impl RuntimeReadable for Times {
    type Output = i32;
    fn read<R: BufRead, S: Source<R>>(self, s: &mut S) -> i32 {
      self.0 * read!(from s, i32)
    }
  }

  #[test]
  fn random_nested_lists_come_back_as_written() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
      let (n, m) = (rng.below(4), rng.below(4));
      let mut list = |n: Option<usize>| -> Vec<i64> {
        let n = n.unwrap_or_else(|| rng.below(4));
        (0..n).map(|_| rng.next_u64() as i64).collect()
      };
      let want: Vec<_> = (0..n)
        .map(|i| (list(Some(m)), list(None), i))
        .collect();
      let mut text = format!("{} {}\r\n", n, m);
      for (a, b, i) in &want {
        let row = format!("{:?}", (a, b.len(), b, i + 1));
        text += &row.replace(['(', ')', '[', ']', ','], " ");
      }
      feed(&text);
      input! {
        n: usize, m: u8, got: [([i64; m], [i64], Usize1); n]
      }
      assert_eq!(got, want);
      assert!(is_stdin_empty());
    }
  }

  #[test]
  fn a_generic_type_is_a_kind() {
    fn two<T: std::str::FromStr>() -> Vec<T> {
      read!([T; 2])
    }
    feed("1 +2");
    assert_eq!(two::<u8>(), [1, 2]);
  }

  #[test]
  fn reads_every_kind_of_token() {
    feed("-2.5 x ab åb åb 0 7");
    input! {
      x: f64, c: char, s: String, chars: Chars, bytes: Bytes,
      i: Isize1, k: std::num::NonZeroU8,
    }
    assert_eq!((x, c, &*s, i), (-2.5, 'x', "ab", -1));
    assert_eq!(chars, ['å', 'b']);
    assert_eq!(bytes, "åb".as_bytes());
    assert_eq!(NonZeroU8::new(7), Some(k));
  }

  #[test]
  fn binds_patterns_and_names_that_look_like_keywords() {
    feed("1 2 3 4 5 6 7 8");
    input! {}
    input! {
      from: u8, mut with: u8, _: u8, (a, mut b): (u8, u8,),
      Two(source, _): Two<u8, 9>, one: (u8,), (): ()
    }
    input!(n: u8);
    (with, b) = (with + 10, b + 10);
    let got = [from, with, a, b, source, one.0, n];
    assert_eq!(got, [1, 12, 4, 15, 6, 7, 8]);
  }

  #[test]
  fn kinds_of_several_words_nest() {
    feed("1 2 3 1 4  1 5  1 2 3 4 5 1 6");
    input! {
      a: [Two<u8, 1>; 1], b: (u8, Two<u8, 2>, [Two<u8, 3>]),
      c: [(Two<u8, 4>,)], sum: Sum, d: with Times(sum),
      e: [with Times(2); 1],
      f: (with Times(3), [with Times(4)]),
    }
    assert_eq!(a, [Two(1, 1)]);
    assert_eq!(b, (2, Two(3, 2), vec![Two(4, 3)]));
    assert_eq!(c, [(Two(5, 4),)]);
    assert_eq!((d, e, f), (9, vec![8], (15, vec![24])));
  }

  #[test]
  fn infers_types_and_reads_in_expressions() {
    feed("3 300 4 5 2 6 7 8 9\nto be\n");
    input! { a: [(_, _); 1] }
    let a: Vec<(u8, u16)> = a;
    assert_eq!(a, [(3, 300)]);
    assert_eq!(u8::pow(2, read!()) + read!(u8), 21);
    let mut source = StdinSource::new();
    let n = read!(from &mut source, usize);
    assert!(!Source::is_empty(&mut &mut source));
    assert_eq!(read!(from source, [Usize1; n]), [5, 6]);
    assert_eq!(read!((u8, with Times(2))), (8, 18));
    assert_eq!(read_line().unwrap(), "to be");
    assert_eq!(read_line(), None);
  }

  #[test]
  #[should_panic(expected = "cannot parse `-1` as usize")]
  fn a_bad_token_is_named_with_its_type() {
    feed("-1");
    read!(usize);
  }

  #[test]
  #[should_panic(expected = "read 0 as Usize1")]
  fn zero_does_not_count_from_one() {
    feed("0");
    read!(Usize1);
  }

  #[test]
  #[should_panic(expected = "out of input")]
  fn reading_past_the_end_is_refused() {
    feed("1 \n");
    drop(read!([u8; 2]));
  }
}
