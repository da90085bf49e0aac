//! Triangulates sorted, distinct points, with none inside a
//! circumcircle: edges and counterclockwise triangles, as
//! indices. Exact to ±10⁹. The edges hold a least spanning
//! tree, even of collinear points.
//!
//! Also: Voronoi; triangulation, Euclidean MST
//!
//! Source: Guibas and Stolfi, 1985
//!
//! Time: O(n log n); 1 s for n = 4·10⁵
//!
//! ```
//! # use martini::geometry::{delaunay::*, point::*};
//! # let p = [Point(0, 0), Point(0, 1), Point(1, 0)];
//! let (edges, triangles) = delaunay(&p);
//! # assert_eq!((edges.len(), triangles), (3, vec![[0, 2, 1]]));
//! ```

use crate::geometry::circumcircle::*;
use crate::geometry::point::*;

#[track_caller]
pub fn delaunay(
  p: &[Point],
) -> (Vec<[usize; 2]>, Vec<[usize; 3]>) {
  assert!(
    p.windows(2).all(|w| w[0] < w[1]),
    "sort, dedup: {:?} are out of order",
    p.windows(2).find(|w| w[0] >= w[1]).unwrap()
  ); // message off paper
  // Edge e leaves at[e]; e ^ 1 is its reverse. turn[e] has the
  // next edges around at[e], counterclockwise and clockwise.
  let n = p.len(); // point i starts with the loop 2i
  let mut at: Vec<_> = (0..6 * n).map(|e| e / 2).collect();
  let mut turn: Vec<_> = (0..6 * n).map(|e| [e; 2]).collect();
  let mut free: Vec<_> = (n..3 * n).map(|i| 2 * i).collect();
  // A part is the hull edges down from its first and last point
  let mut merge = |[a, b]: [usize; 2], [c, d]: [usize; 2]| {
    let (mut x, mut ends) = ([b, c], [a, d]);
    // Walk x down to the parts' lower common tangent
    loop {
      let (u, v) = (p[at[x[0]]], p[at[x[1]]]);
      let below = |&s: &usize| u.side(v, p[at[x[s] ^ 1]]) < 0;
      let Some(s) = (0..2).find(below) else { break };
      x[s] = turn[x[s] ^ 1][1 - s];
    }
    for s in 0..2 {
      if at[ends[s]] == at[x[s]] {
        ends[s] = free[free.len() - 1] ^ s;
      }
    }
    // Zip upwards, deleting edges whose circle is not empty
    loop {
      let (e, mut best) = (free.pop().unwrap(), None);
      let (y, u, v) = (x, p[at[x[0]]], p[at[x[1]]]);
      (at[e], at[e ^ 1]) = (at[x[0]], at[x[1]]);
      for s in 0..2 {
        let mut f = turn[y[s]][s];
        (turn[y[s]][s], turn[f][1 - s]) = (e ^ s, e ^ s);
        (turn[e ^ s][s], turn[e ^ s][1 - s]) = (f, y[s]);
        let (w, up) = loop {
          let (w, g) = (p[at[f ^ 1]], turn[f][s]);
          let (up, z) = (u.side(v, w) > 0, p[at[g ^ 1]]);
          let bad = up && in_circle([u, v, w], z) > 0;
          if !bad && at[f] != at[f ^ 1] {
            break (w, up);
          }
          for [l, r] in [turn[f], turn[f ^ 1]] {
            (turn[l][1], turn[r][0]) = (r, l);
          }
          free.push(f);
          (at[f], f) = (at[f ^ 1], g);
        };
        let loses = |z| in_circle([u, v, z], w) <= 0;
        if up && !best.is_some_and(loses) {
          (best, x[s], x[1 - s]) = (Some(w), f ^ 1, e ^ s ^ 1);
        }
      }
      if best.is_none() {
        return ends;
      }
    }
  };
  let mut parts = vec![];
  for i in 0..n {
    let k = if i + 1 < n { i.trailing_ones() } else { 64 };
    let left = (0..k).map_while(|_| parts.pop());
    let part = left.fold([2 * i; 2], |r, l| merge(l, r));
    parts.push(part);
  }
  let (mut edges, mut triangles) = (vec![], vec![]);
  for e in (0..6 * n).filter(|&e| at[e] < at[e ^ 1]) {
    let (a, b, c) = (at[e], at[e ^ 1], at[turn[e][0] ^ 1]);
    edges.push([a, b]);
    if a < c && p[a].side(p[b], p[c]) > 0 {
      triangles.push([a, b, c]);
    }
  }
  (edges, triangles)
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  fn check(mut p: Vec<Point>) {
    p.sort();
    p.dedup();
    let (mut edges, triangles) = delaunay(&p);
    let (mut covered, mut arcs) = (0, vec![]);
    for t in triangles {
      let [a, b, c] = t.map(|i| p[i]);
      assert!(area(a, b, c) > 0);
      assert!(p.iter().all(|&q| power_sign([a, b, c], q) <= 0));
      covered += area(a, b, c);
      arcs.extend(sides(&t));
    }
    // They tile the hull: only its boundary has no twin.
    let hull = sides(&wrap(&p));
    let whole = hull.iter().map(|&[a, b]| area(p[0], a, b));
    assert_eq!(covered, whole.sum());
    for &[i, j] in &arcs {
      let outer = |&[a, b]: &Line| {
        between(a, b, p[i]) && between(a, b, p[j])
      };
      assert_eq!(
        arcs.iter().filter(|&&a| a == [i, j]).count(),
        1
      );
      assert_ne!(
        arcs.contains(&[j, i]),
        hull.iter().any(outer)
      );
    }
    if covered == 0 {
      arcs.extend((1..p.len()).map(|i| [i - 1, i]));
    }
    arcs.iter_mut().for_each(|arc| arc.sort());
    arcs.sort();
    arcs.dedup();
    edges.sort();
    assert_eq!(edges, arcs);
  }

  #[test]
  fn tiles_the_hull_with_triangles_whose_circles_are_empty() {
    let rounds = if cfg!(debug_assertions) { 50 } else { 200 };
    clouds(15 * rounds, 16).into_iter().for_each(check);
    clouds(rounds, 150).into_iter().for_each(check);
  }

  #[test]
  #[should_panic(
    expected = "sort, dedup: [Point(1, 1), Point(1, 1)]"
  )]
  fn a_repeated_point_is_refused() {
    delaunay(&[Point(1, 1); 2]);
  }
}
