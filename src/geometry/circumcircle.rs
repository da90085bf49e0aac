//! The centre of the circle through three points, unless they
//! are collinear. For a counterclockwise triangle, `in_circle`
//! is 1 inside that circle, 0 on it and −1 outside, exactly.
//!
//! Time: O(1)
//!
//! ```
//! # use martini::geometry::{circumcircle::*, point::*};
//! let t = [Point(0, 0), Point(4, 0), Point(0, 2)];
//! assert_eq!(circumcenter(t), Some(Point(2.0, 1.0)));
//! ```

use crate::geometry::point::*;

pub fn circumcenter<T: Coord>(
  [a, b, c]: [Point<T>; 3],
) -> Option<PointF> {
  let (u, v) = (b - a, c - a);
  let (sin, cos) =
    (v.cross(c - b).float(), v.dot(c - b).float());
  let to = || u.float() + u.perp().float() * (cos / sin);
  (sin != 0.0).then(|| a.float() + to() * 0.5)
}

pub fn in_circle(triangle: [Point; 3], p: Point) -> i32 {
  let [a, b, c] = triangle.map(|q| q - p);
  let f = |a: Point, b: Point, c| {
    a.norm2() as i128 * b.cross(c) as i128
  };
  (f(a, b, c) + f(b, c, a) + f(c, a, b)).signum() as i32
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  #[test]
  fn agrees_with_the_exact_rational_centre() {
    for all @ [a, b, c, p] in tuples(20000) {
      let got = circumcenter([a, b, c]);
      assert_eq!(got.is_some(), area(a, b, c) != 0);
      let Some(got) = got else { continue };
      let (to, d) = bisectors_meet([a, b, c]);
      let to_f =
        Point(to.0 as f64, to.1 as f64) * (0.5 / d as f64);
      let error = 1e-14 * (extent(&all) + to_f.len());
      assert_at(got, a.float() + to_f, error);
      assert_eq!(
        in_circle([a, b, c], p),
        power_sign([a, b, c], p)
      );
    }
  }
}
