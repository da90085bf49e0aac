//! A triangulation of sorted, distinct points with no point
//! inside a circumcircle. Triangles are counterclockwise;
//! collinear points give a path. The edges include each nearest
//! neighbour and a least spanning tree. Exact.
//!
//! Time: O(n log n)
//!
//! ```
//! # use martini::geometry::{delaunay::*, point::*};
//! let p = [Point(0, 0), Point(0, 1), Point(1, 0)];
//! assert_eq!(Delaunay::new(&p).triangles(), [[0, 2, 1]]);
//! ```

use crate::geometry::circumcircle::*;
use crate::geometry::point::*;

// Edge e leaves from[e], and e ^ 1 is its reverse. turn[e] has
// the next edges around from[e]: counterclockwise, clockwise.
#[derive(Clone)]
pub struct Delaunay<'a> {
  p: &'a [Point],
  from: Vec<usize>,
  turn: Vec<[usize; 2]>,
  free: Vec<usize>,
}

impl<'a> Delaunay<'a> {
  pub fn new(p: &'a [Point]) -> Self {
    assert!(
      p.windows(2).all(|w| w[0] < w[1]),
      "sort and dedup"
    );
    let n = p.len(); // point i starts with the loop 2i
    let from = (0..6 * n).map(|e| e / 2).collect();
    let turn = (0..6 * n).map(|e| [e; 2]).collect();
    let free = (n..3 * n).rev().map(|i| 2 * i).collect();
    let mut mesh = Delaunay { p, from, turn, free };
    mesh.build(0, n);
    mesh
  }

  fn at(&self, e: usize) -> Point {
    self.p[self.from[e]]
  }

  fn remove(&mut self, e: usize) {
    for [a, b] in [self.turn[e], self.turn[e ^ 1]] {
      (self.turn[a][1], self.turn[b][0]) = (b, a);
    }
    self.from[e] = self.from[e ^ 1];
    self.free.push(e);
  }

  // A new edge e, with e ^ s next after x[s] in direction s
  fn join(&mut self, x: [usize; 2]) -> usize {
    let e = self.free.pop().unwrap();
    for s in 0..2 {
      let next =
        std::mem::replace(&mut self.turn[x[s]][s], e ^ s);
      self.turn[next][1 - s] = e ^ s;
      self.turn[e ^ s] = [[next, x[s]], [x[s], next]][s];
      self.from[e ^ s] = self.from[x[s]];
    }
    e
  }

  // The hull edges down from the first and the last point
  fn build(&mut self, l: usize, r: usize) -> [usize; 2] {
    if r - l < 2 {
      return [2 * l; 2];
    }
    let [a, b] = self.build(l, (l + r) / 2);
    let [c, d] = self.build((l + r) / 2, r);
    let mut x = [b, c];
    while let Some(s) = (0..2).find(|&s| {
      let [u, v] = x.map(|e| self.at(e));
      u.side(v, self.at(x[s] ^ 1)) < 0
    }) {
      x[s] = self.turn[x[s] ^ 1][1 - s];
    }
    let mut e = self.join(x);
    let mut ends = [a, d];
    for s in 0..2 {
      if self.from[ends[s]] == self.from[x[s]] {
        ends[s] = e ^ s;
      }
      if self.from[x[s]] == self.from[x[s] ^ 1] {
        self.remove(x[s]);
      }
    }
    loop {
      let (u, v, mut best) = (self.at(e), self.at(e ^ 1), None);
      for s in 0..2 {
        let mut f = self.turn[e ^ s][s];
        if u.side(v, self.at(f ^ 1)) > 0 {
          let beats = |mesh: &Self, g: usize, f: usize| {
            in_circle([u, v, mesh.at(f ^ 1)], mesh.at(g ^ 1))
              > 0
          };
          while beats(self, self.turn[f][s], f) {
            self.remove(f);
            f = self.turn[f][s];
          }
          if best.map_or(true, |g| beats(self, f, g)) {
            best = Some(f);
            x = [[f ^ 1, e ^ 1], [e, f ^ 1]][s];
          }
        }
      }
      if best.is_none() {
        return ends;
      }
      e = self.join(x);
    }
  }

  pub fn edges(&self) -> Vec<(usize, usize)> {
    let all = self.from.chunks(2).map(|e| (e[0], e[1]));
    all.filter(|(u, v)| u != v).collect()
  }

  pub fn triangles(&self) -> Vec<[usize; 3]> {
    let face = |e: usize| {
      [e, e ^ 1, self.turn[e][0] ^ 1].map(|e| self.from[e])
    };
    let p = self.p;
    let real = |&[a, b, c]: &[usize; 3]| {
      a < b.min(c) && p[a].side(p[b], p[c]) > 0
    };
    (0..self.from.len()).map(face).filter(real).collect()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  fn check(mut p: Vec<Point>) {
    p.sort();
    p.dedup();
    let mesh = Delaunay::new(&p);
    let (mut covered, mut arcs) = (0, vec![]);
    for t in mesh.triangles() {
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
    let low_first = |u: usize, v: usize| (u.min(v), u.max(v));
    let mut want: Vec<_> =
      arcs.iter().map(|a| low_first(a[0], a[1])).collect();
    want.sort();
    want.dedup();
    let mut got: Vec<_> = mesh
      .edges()
      .iter()
      .map(|e| low_first(e.0, e.1))
      .collect();
    got.sort();
    assert_eq!(got, want);
  }

  #[test]
  fn tiles_the_hull_with_triangles_whose_circles_are_empty() {
    clouds(3000, 16).into_iter().for_each(check);
    clouds(200, 150).into_iter().for_each(check);
  }

  #[test]
  #[should_panic(expected = "sort and dedup")]
  fn a_repeated_point_is_refused() {
    Delaunay::new(&[Point(1, 1); 2]);
  }
}
