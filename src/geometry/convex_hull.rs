//! The corners, counterclockwise from the least point, with no
//! repeats and none inside an edge; there may be 0, 1 or 2.
//! Exact to ±10⁹. Other snippets need a hull in this form, from
//! any start.
//!
//! Time: O(n log n); 1 s for n = 10⁷
//!
//! ```
//! # use martini::geometry::{convex_hull::*, point::*};
//! let p = vec![Point(2, 2), Point(0, 0), Point(1, 1)];
//! assert_eq!(convex_hull(p), [Point(0, 0), Point(2, 2)]);
//! ```

use crate::geometry::point::*;

pub fn convex_hull<T: Coord>(
  mut p: Vec<Point<T>>,
) -> Vec<Point<T>> {
  p.sort_unstable_by(|a, b| a.partial_cmp(b).expect("NaN"));
  p.dedup();
  let mut h: Vec<Point<T>> = vec![];
  for _ in 0..2 {
    let s = h.len();
    for &c in &p {
      while matches!(h[s..], [.., a, b] if a.side(b, c) < 1) {
        h.pop();
      }
      h.push(c);
    }
    h.pop();
    p.reverse();
  }
  if p.len() == 1 { p } else { h }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  #[test]
  fn agrees_with_gift_wrapping() {
    for p in clouds(5000, 20) {
      let want = wrap(&p);
      if extent(&p) < 100.0 {
        assert_eq!(convex_hull(floats(&p)), floats(&want));
      }
      assert_eq!(convex_hull(p), want);
    }
  }
}
