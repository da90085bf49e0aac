//! The convex hull in space, as triangles of indices,
//! counterclockwise from outside; none if all are coplanar.
//! Exact to ±10⁹. Points inside a face or edge may be used.
//!
//! Also: ; 3D convex hull
//!
//! Time: O(n²) for points in random order; 1 s for n = 10⁴
//!
//! ```
//! # use martini::geometry::{hull3::*, point3::*};
//! # let cube: Vec<_> = (0..8).map(|i| Point3(i & 1, i & 2, i & 4)).collect();
//! assert_eq!(hull3(&cube).len(), 12);
//! ```

use crate::geometry::point3::*;

pub fn hull3(p: &[Point3]) -> Vec<[usize; 3]> {
  let height = |[a, b, c]: [usize; 3], i: usize| {
    volume6([p[a], p[b], p[c]], p[i])
  };
  let find = |ok: &dyn Fn(usize) -> bool| {
    (0..p.len()).find(|&i| ok(i)).unwrap_or(0)
  };
  let b = find(&|i| p[i] != p[0]);
  let normal = |i: usize| (p[b] - p[0]).cross(p[i] - p[0]);
  let c = find(&|i| normal(i) != Point3(0, 0, 0));
  let d = find(&|i| height([0, b, c], i) != 0);
  if d == 0 {
    return vec![];
  }
  let mut faces = vec![[0, b, c], [0, c, b]];
  for i in (d..p.len()).chain(0..d) {
    // Faces that p[i] sees go; their rim is joined to it
    let mut seen = std::collections::BTreeSet::new();
    faces.retain(|&f @ [a, b, c]| {
      let hidden = height(f, i) <= 0;
      if !hidden {
        seen.extend([(a, b), (b, c), (c, a)]);
      }
      hidden
    });
    let rim =
      seen.iter().filter(|&&(a, b)| !seen.contains(&(b, a)));
    faces.extend(rim.map(|&(a, b)| [a, b, i]));
  }
  faces
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::geometry::testing::*;

  fn is_solid(p: &[Point3]) -> bool {
    let spans = |a, b| {
      p.iter().any(|&c| determinant([p[0], a, b], c) != 0)
    };
    p.iter().any(|&a| p.iter().any(|&b| spans(a, b)))
  }

  #[test]
  fn is_a_closed_surface_with_every_point_below_each_face() {
    let mut rng = Rng::new(1);
    let rounds = if cfg!(debug_assertions) { 300 } else { 800 };
    for round in 0..rounds {
      let p = space_cloud(&mut rng, round % 20, LIMIT);
      let faces = hull3(&p);
      assert_eq!(!faces.is_empty(), is_solid(&p));
      let arcs: Vec<_> =
        faces.iter().flat_map(|f| sides(f)).collect();
      for &[a, b] in &arcs {
        assert_eq!(
          arcs.iter().filter(|&&e| e == [b, a]).count(),
          1
        );
      }
      for f in &faces {
        let heights =
          p.iter().map(|&q| determinant(f.map(|i| p[i]), q));
        assert!(
          heights.clone().max() == Some(0)
            && heights.min() < Some(0)
        );
      }
      let used =
        (0..p.len()).filter(|i| faces.concat().contains(i));
      assert!(
        faces.is_empty() || faces.len() + 4 == 2 * used.count()
      );
    }
  }
}
