//! Two furthest points of a hull, by rotating calipers.
//!
//! Time: O(n)
//!
//! ```
//! # use martini::geometry::{hull_diameter::*, point::*};
//! # let hull = [Point(0, 0), Point(4, 0), Point(0, 3)];
//! let [a, b] = hull_diameter(&hull).unwrap();
//! # assert_eq!((a - b).norm2(), 25);
//! ```

use crate::geometry::point::*;

pub fn hull_diameter(h: &[Point]) -> Option<Line> {
  let next = |i| if i + 1 < h.len() { i + 1 } else { 0 };
  let (edge, mut j) = (|i| h[next(i)] - h[i], next(0));
  let pairs = (0..h.len()).flat_map(|i| {
    while edge(i).cross(edge(j)) > 0 {
      j = next(j);
    }
    // h[j] is the first vertex furthest from edge i
    [[h[i], h[j]], [h[next(i)], h[j]]]
  });
  pairs.max_by_key(|&[a, b]| (a - b).norm2())
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  #[test]
  fn agrees_with_trying_every_pair() {
    for p in clouds(4000, 16) {
      let from = |&a| p.iter().map(move |&b| dist2(a, b));
      let want = p.iter().flat_map(from).max();
      for h in turned_hulls(&p) {
        let got = hull_diameter(&h);
        assert_eq!(got.map(|[a, b]| dist2(a, b)), want);
        assert!(got.iter().flatten().all(|q| p.contains(q)));
      }
    }
  }
}
