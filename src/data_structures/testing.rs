//! What the tests of the range structures share: sequences
//! summed up so that order, length and every item matter.

use crate::contest::rng::Rng;

/// A range within `0..n`, perhaps empty.
pub fn random_range(rng: &mut Rng, n: usize) -> (usize, usize) {
  let (a, b) = (rng.below(n + 1), rng.below(n + 1));
  (a.min(b), a.max(b))
}

/// A sequence itself, as the result of a fold: up to 42 items
/// below 7, each one more as an octal digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word(u128);

/// What each item becomes. Such maps do not commute.
pub type Map = [u8; 7];

pub const KEEP: Map = [0, 1, 2, 3, 4, 5, 6];

impl Word {
  pub const EMPTY: Word = Word(0);

  pub fn of(items: &[u8]) -> Word {
    Word(items.iter().fold(0, |w, &x| w * 8 + x as u128 + 1))
  }

  pub fn items(self) -> Vec<u8> {
    let digit = |i| (self.0 >> (3 * i) & 7) as u8 - 1;
    (0..self.len()).rev().map(digit).collect()
  }

  pub fn len(self) -> usize {
    (130 - self.0.leading_zeros() as usize) / 3
  }

  pub fn join(self, right: Word) -> Word {
    Word(self.0 << (3 * right.len()) | right.0)
  }

  /// Also checks the length that a structure passes along.
  pub fn mapped(self, map: Map, len: usize) -> Word {
    assert!(len > 0 && (map == KEEP || len == self.len()));
    let mut items = self.items();
    map_all(&mut items, map);
    Word::of(&items)
  }
}

pub fn random_items(rng: &mut Rng, n: usize) -> Vec<u8> {
  (0..n).map(|_| rng.below(7) as u8).collect()
}

pub fn random_map(rng: &mut Rng) -> Map {
  let mut map = KEEP;
  rng.shuffle(&mut map);
  map[rng.below(7)] = map[0];
  map
}

pub fn map_all(items: &mut [u8], map: Map) {
  items.iter_mut().for_each(|x| *x = map[*x as usize]);
}

pub fn one_after_another(mut first: Map, then: Map) -> Map {
  map_all(&mut first, then);
  first
}
