//! Adds weight at points that are all known at the start.
//! `below(x, y)` sums those with both coordinates less; a
//! rectangle is four such calls. Any sum must fit `i64`.
//!
//! Time: O(log² n); O(n log n) time and memory to build
//!
//! ```
//! # use martini::data_structures::fenwick_2d::*;
//! let mut f = Fenwick2d::new(&[(1, -5), (900, 2)]);
//! f.add(1, -5, 7); assert_eq!(f.below(2, 0), 7);
//! ```

use crate::data_structures::fenwick::*;

#[derive(Clone)]
pub struct Fenwick2d {
  points: Vec<(i64, i64)>,
  ys: Vec<i64>,
  levels: Vec<(u32, Vec<u32>, Fenwick)>,
}

impl Fenwick2d {
  pub fn new(points: &[(i64, i64)]) -> Self {
    let (mut points, mut levels) = (points.to_vec(), vec![]);
    let mut ys: Vec<_> = points.iter().map(|p| p.1).collect();
    points.sort_unstable();
    ys.sort_unstable();
    let rank = |p: &(_, _)| ys.partition_point(|&y| y < p.1);
    let mut a: Vec<_> = points.iter().map(rank).collect();
    // A wavelet matrix: each level moves its 0 bits first
    for bit in (0..=(a.len() | 1).ilog2()).rev() {
      let (mut zeros, mut parts) = (vec![0], [vec![], vec![]]);
      for v in a {
        parts[v >> bit & 1].push(v);
        zeros.push(parts[0].len() as u32);
      }
      levels.push((bit, zeros, Fenwick::new(parts[0].len())));
      a = parts.concat();
    }
    Fenwick2d { points, ys, levels }
  }

  pub fn add(&mut self, x: i64, y: i64, weight: i64) {
    let found = self.points.binary_search(&(x, y));
    let mut i = found.expect("new point");
    for (_, zeros, f) in &mut self.levels {
      let z = |i: usize| zeros[i] as usize;
      if z(i) < z(i + 1) {
        i = z(i);
        f.add(i, weight);
      } else {
        i += z(self.ys.len()) - z(i);
      }
    }
  }

  pub fn below(&self, x: i64, y: i64) -> i64 {
    let v = self.ys.partition_point(|&v| v < y);
    let mut r = self.points.partition_point(|p| p.0 < x);
    let (mut l, mut sum, n) = (0, 0, self.ys.len());
    for (bit, zeros, f) in &self.levels {
      let [a, b, all] = [l, r, n].map(|i| zeros[i] as usize);
      if v >> bit & 1 == 0 {
        (l, r) = (a, b);
      } else {
        sum += f.sum(a, b);
        (l, r) = (all + l - a, all + r - b);
      }
    }
    sum
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  #[test]
  fn agrees_with_trying_every_point() {
    let mut rng = Rng::new(1);
    for n in (0..40).cycle().take(200) {
      let size = rng.range(1, 20);
      let mut at = || match rng.below(20) {
        0 => i64::MIN,
        1 => i64::MAX,
        _ => rng.range(-size, size),
      };
      let mut points =
        |n| (0..n).map(|_| (at(), at())).collect();
      let (p, queries): (Vec<_>, Vec<_>) =
        (points(n), points(60));
      let (mut f, mut weight) =
        (Fenwick2d::new(&p), vec![0; n]);
      for (x, y) in queries {
        let inside =
          (0..n).filter(|&i| p[i].0 < x && p[i].1 < y);
        assert_eq!(
          f.below(x, y),
          inside.map(|i| weight[i]).sum()
        );
        if n > 0 {
          let (i, w) =
            (rng.below(n), rng.range(-1 << 57, 1 << 57));
          f.add(p[i].0, p[i].1, w);
          weight[i] += w;
        }
      }
    }
  }

  #[test]
  #[should_panic(expected = "new point")]
  fn a_point_that_was_not_announced_is_refused() {
    Fenwick2d::new(&[(1, 2), (3, 4)]).add(1, 4, 1);
  }
}
