//! The area covered by simple, counterclockwise polygons, up to
//! ±10⁹. Scale decimals to integers: floats miss shared edges.
//!
//! Time: O(n² log n); 1 s for n = 7000 vertices in all
//!
//! ```
//! # use martini::geometry::{point::*, polygon_union::*};
//! let p = vec![Point(0, 0), Point(4, 0), Point(0, 4)];
//! assert_eq!(polygon_union_area(&[p.clone(), p]), 8.0);
//! ```

use crate::geometry::point::*;

pub fn polygon_union_area<T: Coord>(
  all: &[Vec<Point<T>>],
) -> f64 {
  let (mut edges, mut twice) = (vec![], 0.0);
  for (i, p) in all.iter().enumerate() {
    for k in 0..p.len() {
      edges.push((i, p[k], p[(k + 1) % p.len()]));
    }
  }
  for &(i, a, b) in &edges {
    // ab counts where nothing is just right of it, and no
    // earlier polygon is just left of it
    let mut events = vec![(0.0, 0), (1.0, 0)];
    for &(j, c, d) in &edges {
      let (s, t) = (a.side(b, c), a.side(b, d));
      if s != t && i != j {
        let f = |q: Point<T>| (q - a).cross(d - c).float();
        let step = |k| (s >= k) as i32 - (t >= k) as i32;
        let steps = step(0) + if j < i { step(1) } else { 0 };
        events.push(((f(c) / f(b)).clamp(0.0, 1.0), steps));
      }
    }
    events.sort_unstable_by(|x, y| x.0.total_cmp(&y.0));
    let (mut depth, o) = (0, edges[0].1);
    for w in events.windows(2) {
      depth += w[0].1;
      if depth == 0 {
        twice +=
          (a - o).cross(b - o).float() * (w[1].0 - w[0].0);
      }
    }
  }
  twice / 2.0
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::geometry::lines::line_intersection;
  use crate::geometry::testing::*;

  /// Between crossings, the covered height is linear in x.
  fn by_slabs(all: &[Vec<Point>]) -> f64 {
    let edges: Vec<_> =
      all.iter().flat_map(|p| sides(p)).collect();
    let mut xs =
      Vec::from_iter(edges.iter().map(|e| e[0].0 as f64));
    for &e in &edges {
      let met = edges.iter().filter(|&&f| meet(e, f));
      xs.extend(
        met.filter_map(|&f| Some(line_intersection(e, f)?.0)),
      );
    }
    xs.sort_by(f64::total_cmp);
    let mut sum = 0.0;
    for w in xs.windows(2) {
      let (x, mut ys) = ((w[0] + w[1]) / 2.0, vec![]);
      for [a, b] in edges.iter().map(|e| e.map(Point::float)) {
        if (a.0 < x) != (b.0 < x) {
          let y = a.1 + (b.1 - a.1) * (x - a.0) / (b.0 - a.0);
          ys.push((y, if a.0 < x { 1 } else { -1 }));
        }
      }
      ys.sort_by(|a, b| a.0.total_cmp(&b.0));
      let mut depth = 0;
      for y in ys.windows(2) {
        depth += y[0].1;
        if depth > 0 {
          sum += (w[1] - w[0]) * (y[1].0 - y[0].0);
        }
      }
    }
    sum
  }

  #[test]
  fn agrees_with_adding_up_slabs() {
    let mut shapes = simple_polygons(600);
    for p in &mut shapes {
      let parts =
        sides(p).into_iter().map(|[a, b]| area(p[0], a, b));
      if parts.sum::<i128>() < 0 {
        p.reverse();
      }
    }
    shapes.sort_by_key(|p| extent(p) as i64);
    let mut rng = Rng::new(1);
    for (round, alike) in shapes.windows(6).enumerate() {
      let pick = |_| alike[rng.below(6)].clone();
      let all: Vec<_> = (0..round % 6).map(pick).collect();
      let error = 1e-12 * extent(&alike[5]).powi(2);
      assert_near(
        polygon_union_area(&all),
        by_slabs(&all),
        error,
      );
    }
  }
}
