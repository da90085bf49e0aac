//! Range `chmin` (lower each item to at most x), `chmax`, `add`
//! and `assign`, with range `sum`, `min` and `max`, for n below
//! 2³². The greatest |item| or |x| of a bound, plus every |x| that
//! was added, must stay below 2⁶². A sum is right whenever it fits
//! `i64`.
//!
//! Also: ; Ji driver segment tree, range chmin, range chmax, clamp
//!
//! Time: O(log² n) amortized; 0.3 s for 2·10⁵ calls
//!
//! Source: Ji Ruyi, 2016
//!
//! ```
//! # use martini::data_structures::segment_tree_beats::*;
//! let mut t = BeatsTree::new(&[3, 1, 4, 1, 5]);
//! t.chmin(0, 5, 3); t.add(1, 3, 10); // 3, 11, 13, 1, 3
//! assert_eq!((t.sum(0, 4), t.max(3, 5)), (28, Some(3)));
//! ```

// Side 0 has the greatest item, its count, and the next value
// below it, or i64::MIN; side 1 does so for the negated items.
// If `stale`, the children lack `add`, then a clamp to the tops
#[derive(Clone, Copy, Default)]
struct BeatsNode {
  top: [i64; 2],
  second: [i64; 2],
  count: [u32; 2],
  len: u32,
  stale: bool,
  sum: i64,
  add: i64,
}

impl BeatsNode {
  fn of(a: &[i64]) -> Self {
    let mut node =
      Self { len: a.len() as u32, ..Self::default() };
    node.sum = a.iter().fold(0, |sum, &x| sum.wrapping_add(x));
    for (s, &sign) in [1, -1].iter().enumerate() {
      let top =
        a.iter().fold(i64::MIN, |top, x| top.max(sign * x));
      let (mut count, mut gap) = (0, u64::MAX);
      for x in a {
        // Wraps at the top itself, which spares a branch
        gap = gap.min((top - sign * x - 1) as u64);
        count += (sign * x == top) as u32;
      }
      (node.top[s], node.count[s]) = (top, count);
      node.second[s] = if gap < u64::MAX {
        top - 1 - gap as i64
      } else {
        i64::MIN
      };
    }
    node
  }

  #[inline]
  fn join(a: &Self, b: &Self) -> Self {
    let (len, sum) = (a.len + b.len, a.sum.wrapping_add(b.sum));
    let mut node = Self { len, sum, ..Self::default() };
    for s in 0..2 {
      let (x, y) = (a.top[s], b.top[s]);
      let loser = if x == y { i64::MIN } else { x.min(y) };
      node.top[s] = x.max(y);
      node.second[s] = loser.max(a.second[s]).max(b.second[s]);
      node.count[s] = a.count[s] * (x >= y) as u32
        + b.count[s] * (y >= x) as u32;
    }
    node
  }

  #[inline]
  fn shift(&mut self, x: i64) {
    for (s, &x) in [x, -x].iter().enumerate() {
      self.top[s] += x;
      if self.second[s] > i64::MIN {
        self.second[s] += x;
      }
    }
    self.sum =
      self.sum.wrapping_add(x.wrapping_mul(self.len as i64));
    (self.add, self.stale) = (self.add + x, true);
  }

  // Lowers side s to at most x, unless that joins two values,
  // or changes a node of which only a part is meant
  #[inline]
  fn cap(&mut self, s: usize, x: i64, whole: bool) -> bool {
    let top = self.top[s];
    if x >= top || !whole || x <= self.second[s] {
      return x >= top;
    }
    if self.top[1 - s] == -top {
      self.top[1 - s] = -x;
    } else if self.second[1 - s] == -top {
      self.second[1 - s] = -x;
    }
    let change =
      [x - top, top - x][s].wrapping_mul(self.count[s] as i64);
    self.sum = self.sum.wrapping_add(change);
    (self.top[s], self.stale) = (x, true);
    true
  }
}

// Node i has the children 2i and 2i + 1. A leaf is a run of
// plain items: the tree is small, and loops do the last levels
#[derive(Clone)]
pub struct BeatsTree {
  a: Vec<i64>,
  t: Vec<BeatsNode>,
}

impl BeatsTree {
  const LEAF: usize = 16;

  pub fn new(a: &[i64]) -> Self {
    let leaves =
      a.len().div_ceil(Self::LEAF).next_power_of_two();
    let mut tree = Self {
      a: a.to_vec(),
      t: vec![Default::default(); 2 * leaves],
    };
    tree.change(0, a.len(), |_, _| false, |x| x);
    tree
  }

  // Hands what is pending at node i, over lo..hi, a level down
  #[inline(always)]
  fn push(&mut self, i: usize, lo: usize, hi: usize) {
    let BeatsNode { top, add, stale: true, .. } = self.t[i]
    else {
      return;
    };
    (self.t[i].add, self.t[i].stale) = (0, false);
    if hi - lo <= Self::LEAF {
      for x in &mut self.a[lo..hi] {
        *x = (*x + add).min(top[0]).max(-top[1]);
      }
      return;
    }
    for kid in &mut self.t[2 * i..2 * i + 2] {
      // A kid that nothing changes must not become stale
      if add != 0 {
        kid.shift(add);
      }
      kid.cap(0, top[0], true);
      kid.cap(1, top[1], true);
    }
  }

  // Offers `settle` each node that meets l..r, and whether it
  // lies within. Goes below those refused, down to `items`
  fn visit<const CHANGES: bool>(
    &mut self,
    i: usize,
    [lo, hi]: [usize; 2],
    [l, r]: [usize; 2],
    settle: &mut impl FnMut(&mut BeatsNode, bool) -> bool,
    items: &mut impl FnMut(&mut [i64]),
  ) {
    if settle(&mut self.t[i], l <= lo && hi <= r) {
      return;
    }
    self.push(i, lo, hi);
    if hi - lo <= Self::LEAF {
      items(&mut self.a[lo.max(l)..hi.min(r)]);
      if CHANGES {
        self.t[i] = BeatsNode::of(&self.a[lo..hi]);
      }
      return;
    }
    let m = (lo + hi) / 2;
    if l < m {
      self.visit::<CHANGES>(
        2 * i,
        [lo, m],
        [l, r],
        settle,
        items,
      );
    }
    if r > m {
      self.visit::<CHANGES>(
        2 * i + 1,
        [m, hi],
        [l, r],
        settle,
        items,
      );
    }
    if CHANGES {
      self.t[i] =
        BeatsNode::join(&self.t[2 * i], &self.t[2 * i + 1]);
    }
  }

  #[track_caller]
  fn has_items(&self, l: usize, r: usize) -> bool {
    let n = self.a.len();
    assert!(
      l <= r && r <= n,
      "bad range {}..{} for {} items",
      l,
      r,
      n
    ); // message off paper
    l < r
  }

  #[track_caller]
  fn change(
    &mut self,
    l: usize,
    r: usize,
    mut settle: impl FnMut(&mut BeatsNode, bool) -> bool,
    item: impl Fn(i64) -> i64,
  ) {
    let mut items =
      |a: &mut [i64]| a.iter_mut().for_each(|x| *x = item(*x));
    if self.has_items(l, r) {
      self.visit::<true>(
        1,
        [0, self.a.len()],
        [l, r],
        &mut settle,
        &mut items,
      );
    }
  }

  #[track_caller]
  fn fold(
    &mut self,
    l: usize,
    r: usize,
    id: i64,
    op: impl Fn(i64, i64) -> i64,
    of: impl Fn(&BeatsNode) -> i64,
  ) -> Option<i64> {
    let (mut x, mut y) = (id, id);
    let mut settle = |node: &mut BeatsNode, within| {
      if within {
        x = op(x, of(node));
      }
      within
    };
    let mut items =
      |a: &mut [i64]| y = a.iter().copied().fold(y, &op);
    if !self.has_items(l, r) {
      return None;
    }
    self.visit::<false>(
      1,
      [0, self.a.len()],
      [l, r],
      &mut settle,
      &mut items,
    );
    Some(op(x, y))
  }

  #[track_caller]
  pub fn chmin(&mut self, l: usize, r: usize, x: i64) {
    self.change(
      l,
      r,
      |node, within| node.cap(0, x, within),
      |y| y.min(x),
    );
  }

  #[track_caller]
  pub fn chmax(&mut self, l: usize, r: usize, x: i64) {
    let negated = x.saturating_neg();
    self.change(
      l,
      r,
      |node, within| node.cap(1, negated, within),
      |y| y.max(x),
    );
  }

  #[track_caller]
  pub fn add(&mut self, l: usize, r: usize, x: i64) {
    let settle = |node: &mut BeatsNode, within| {
      if within {
        node.shift(x);
      }
      within
    };
    self.change(l, r, settle, |y| y + x);
  }

  #[track_caller]
  pub fn assign(&mut self, l: usize, r: usize, x: i64) {
    self.chmin(l, r, x);
    self.chmax(l, r, x);
  }

  #[track_caller]
  pub fn sum(&mut self, l: usize, r: usize) -> i64 {
    self
      .fold(l, r, 0, i64::wrapping_add, |node| node.sum)
      .unwrap_or(0)
  }

  #[track_caller]
  pub fn min(&mut self, l: usize, r: usize) -> Option<i64> {
    self.fold(l, r, i64::MAX, i64::min, |node| -node.top[1])
  }

  #[track_caller]
  pub fn max(&mut self, l: usize, r: usize) -> Option<i64> {
    self.fold(l, r, i64::MIN, i64::max, |node| node.top[0])
  }
}

// Not on paper

impl BeatsTree {
  /// Every item, in O(n).
  pub fn items(&mut self) -> &[i64] {
    self.change(0, self.a.len(), |_, _| false, |x| x);
    &self.a
  }
}

/// Shows the items.
impl std::fmt::Debug for BeatsTree {
  fn fmt(
    &self,
    f: &mut std::fmt::Formatter,
  ) -> std::fmt::Result {
    f.debug_list().entries(self.clone().items()).finish()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::data_structures::testing::*;

  #[test]
  fn every_method_agrees_with_a_plain_array() {
    let (mut rng, huge) = (Rng::new(1), 1 << 61);
    for n in [0, 1, 2, 16, 17, 33, 64, 65, 150, 300] {
      for (most, step) in
        [(2, 2), (9, 3), (999, 999), (huge, huge / 400)]
      {
        let mut a: Vec<_> =
          (0..n).map(|_| rng.range(-most, most)).collect();
        let mut t = BeatsTree::new(&a);
        for _ in 0..400 {
          let (l, r) = random_range(&mut rng, n);
          let (x, d) = (
            rng.range(-most, most),
            rng.range(-step, step + 1),
          );
          let (kind, part) = (rng.below(12), &mut a[l..r]);
          let mut map = |f: &dyn Fn(i64) -> i64| {
            part.iter_mut().for_each(|y| *y = f(*y))
          };
          match kind {
            0 | 1 => (t.chmin(l, r, x), map(&|y| y.min(x))),
            2 | 3 => (t.chmax(l, r, x), map(&|y| y.max(x))),
            4..=7 => (t.add(l, r, d), map(&|y| y + d)),
            8 => (t.assign(l, r, x), map(&|_| x)),
            _ => {
              let sum: i128 =
                part.iter().map(|&y| y as i128).sum();
              assert_eq!(t.sum(l, r), sum as i64);
              assert_eq!(
                t.min(l, r),
                part.iter().min().copied()
              );
              assert_eq!(
                t.max(l, r),
                part.iter().max().copied()
              );
              continue;
            }
          };
        }
      }
    }
  }

  #[test]
  fn a_bound_that_joins_no_values_stops_at_the_root() {
    let a: Vec<_> = (0..1000).map(|i| i % 3 * 100).collect();
    let mut t = BeatsTree::new(&a);
    t.chmin(0, 1000, 101);
    t.chmax(0, 1000, 99);
    assert_eq!(
      (t.sum(0, 1000), t.t[2].top),
      (99_999, [200, 0])
    );
  }

  #[test]
  #[should_panic(expected = "bad range 1..4 for 3 items")]
  fn a_range_past_the_end_is_refused() {
    BeatsTree::new(&[1, 2, 3]).add(1, 4, 0);
  }

  // Not on paper

  #[test]
  fn debug_shows_the_items_after_their_updates() {
    let mut t = BeatsTree::new(&[1, 7, 2]);
    t.chmin(0, 3, 4);
    assert_eq!(format!("{:?}", t), "[1, 4, 2]");
  }
}
