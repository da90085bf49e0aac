//! The squared distance to a nearest point and its index, among
//! the indices that `keep` accepts.
//!
//! Time: O(n log n) to build; a query is O(log n) on random
//! points, and O(n) at worst, as from the centre of a circle
//!
//! ```
//! # use martini::geometry::{kd_tree::*, point::*};
//! let tree = KdTree::new(&[Point(0, 0), Point(3, 4)]);
//! assert_eq!(tree.nearest(Point(0, 0), |i| i != 0), Some((25, 1)));
//! ```

use crate::geometry::point::*;

#[derive(Clone)]
pub struct KdTree {
  corners: Line,
  leaf: Vec<(Point, usize)>,
  halves: Vec<KdTree>,
}

impl KdTree {
  pub fn new(p: &[Point]) -> Self {
    Self::build(&mut Vec::from_iter(p.iter().copied().zip(0..)))
  }

  fn build(p: &mut [(Point, usize)]) -> Self {
    let [mut lo, mut hi] =
      [p.first().map_or(Point(0, 0), |e| e.0); 2];
    for &(Point(x, y), _) in &*p {
      lo = Point(lo.0.min(x), lo.1.min(y));
      hi = Point(hi.0.max(x), hi.1.max(y));
    }
    let (corners, d, m) = ([lo, hi], hi - lo, p.len() / 2);
    if m < 12 {
      return KdTree {
        corners,
        leaf: p.to_vec(),
        halves: vec![],
      };
    }
    p.select_nth_unstable_by_key(m, |&(q, _)| {
      if d.0 > d.1 { q.0 } else { q.1 }
    });
    let halves =
      vec![Self::build(&mut p[..m]), Self::build(&mut p[m..])];
    KdTree { corners, leaf: vec![], halves }
  }

  pub fn nearest(
    &self,
    q: Point,
    keep: impl Fn(usize) -> bool,
  ) -> Option<(i64, usize)> {
    let mut best = (i64::MAX, 0);
    self.search(q, &keep, &mut best);
    (best.0 < i64::MAX).then_some(best)
  }

  fn search(
    &self,
    q: Point,
    keep: &impl Fn(usize) -> bool,
    best: &mut (i64, usize),
  ) {
    for &(p, i) in &self.leaf {
      if (p - q).norm2() < best.0 && keep(i) {
        *best = ((p - q).norm2(), i);
      }
    }
    let [a, b] = &self.halves[..] else { return };
    let [s, t] = [a.corners, b.corners].map(|[lo, hi]| {
      (Point(q.0.clamp(lo.0, hi.0), q.1.clamp(lo.1, hi.1)) - q)
        .norm2()
    });
    for (d, half) in
      if s < t { [(s, a), (t, b)] } else { [(t, b), (s, a)] }
    {
      if d < best.0 {
        half.search(q, keep, best);
      }
    }
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  #[test]
  fn agrees_with_trying_every_point() {
    for all in clouds(400, 250) {
      let p = &all[..all.len() * 3 / 4];
      let tree = KdTree::new(p);
      for (k, &q) in all.iter().enumerate() {
        let keep = |i| i != k && i % (1 + k % 5) == 0;
        let kept = (0..p.len()).filter(|&i| keep(i));
        let want = kept.map(|i| dist2(p[i], q)).min();
        let got = tree.nearest(q, keep);
        assert_eq!(got.map(|(d, _)| d as i128), want);
        if let Some((d, i)) = got {
          assert!(keep(i) && dist2(p[i], q) == d as i128);
        }
      }
    }
  }
}
