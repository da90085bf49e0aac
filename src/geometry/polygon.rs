//! Twice the area of a simple polygon, exact to ±10⁹; the area
//! in floats; and the centre of mass, if there is any area. A
//! clockwise polygon has a negative area.
//!
//! Time: O(n)
//!
//! ```
//! # use martini::geometry::{point::*, polygon::*};
//! let p = [Point(0, 0), Point(3, 0), Point(0, 3)];
//! assert_eq!((polygon_area2(&p), polygon_area(&p)), (9, 4.5));
//! ```

use crate::geometry::point::*;

pub fn polygon_area2(p: &[Point]) -> i64 {
  let last = p.last().map_or(0, |a| a.cross(p[0]));
  let parts = p.windows(2).map(|w| w[0].cross(w[1]));
  parts.fold(last, i64::wrapping_add)
}

pub fn polygon_area<T: Coord>(p: &[Point<T>]) -> f64 {
  let part = |i: usize| (p[i - 1] - p[0]).cross(p[i] - p[0]);
  (2..p.len()).fold(0.0, |sum, i| sum + part(i).float()) / 2.0
}

pub fn polygon_centroid<T: Coord>(
  p: &[Point<T>],
) -> Option<PointF> {
  let (area, mut sum) = (polygon_area(p), Point(0.0, 0.0));
  for i in 2..p.len() {
    let (a, b) = (p[i - 1] - p[0], p[i] - p[0]);
    sum = sum + (a + b).float() * (a.cross(b).float() / 6.0);
  }
  (area != 0.0).then(|| p[0].float() + sum * area.recip())
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  #[test]
  fn agrees_with_integrating_under_each_edge() {
    for p in simple_polygons(1000) {
      let (mut twice, mut mx, mut my) = (0, 0, 0);
      for [a, b] in sides(&p) {
        let [x, y, u, v] = [a.0, a.1, b.0, b.1].map(i128::from);
        twice += (x - u) * (y + v);
        mx += (v - y) * (x * x + x * u + u * u);
        my += (x - u) * (y * y + y * v + v * v);
      }
      assert_eq!(polygon_area2(&p) as i128, twice);
      let error = 1e-14 * extent(&p).powi(2);
      let area = twice as f64 / 2.0;
      assert_near(polygon_area(&p), area, error);
      assert_near(polygon_area(&floats(&p)), area, error);
      let want =
        Point(mx as f64, my as f64) * (1.0 / 6.0 / area);
      let got = polygon_centroid(&p).unwrap();
      assert_at(got, want, error * extent(&p) / area.abs());
    }
  }

  #[test]
  fn a_spiral_may_overflow_on_the_way() {
    let ways = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
    let arm = |gap: i64| {
      (0..12).map(move |i| {
        let (x, y) = ways[i as usize % 4];
        Point(x, y) * (LIMIT - 10 * i - gap)
      })
    };
    let p: Vec<_> = arm(0).chain(arm(1).rev()).collect();
    let parts = sides(&p).into_iter();
    let want =
      parts.map(|[a, b]| area(Point(0, 0), a, b)).sum();
    assert_eq!(polygon_area2(&p) as i128, want);
  }

  #[test]
  fn a_flat_polygon_has_no_centroid() {
    let p = [Point(1, 1), Point(3, 2), Point(7, 4)];
    for n in 0..=3 {
      assert_eq!(polygon_area2(&p[..n]), 0);
      assert_eq!(polygon_area(&p[..n]).to_string(), "0");
      assert_eq!(polygon_centroid(&p[..n]), None);
    }
  }
}
