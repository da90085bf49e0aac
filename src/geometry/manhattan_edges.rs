//! At most 4n edges `(u, v, distance)` that include a least
//! spanning tree for the distance |Δx| + |Δy|. Exact to ±10⁹.
//!
//! Time: O(n log n); 1 s for n = 7·10⁵
//!
//! ```
//! # use martini::geometry::{manhattan_edges::*, point::*};
//! let edges = manhattan_edges(vec![Point(0, 0), Point(3, -4)]);
//! assert_eq!(edges[0].2, 7);
//! ```

use crate::geometry::point::*;

pub fn manhattan_edges(
  p: Vec<Point>,
) -> Vec<(usize, usize, i64)> {
  let mut p = Vec::from_iter(p.into_iter().zip(0..));
  let mut edges = vec![];
  for round in 0..4 {
    if round % 2 == 0 {
      p.sort_unstable_by_key(|&(q, _)| q.0 + q.1);
    }
    // By y, the points with no neighbour yet at 0° to 45°
    let mut open = std::collections::BTreeMap::new();
    for &(Point(x, y), v) in &p {
      while let Some((&b, &(a, u))) =
        open.range(..=y).next_back()
      {
        if x - a < y - b {
          break;
        }
        edges.push((u, v, x - a + y - b));
        open.remove(&b);
      }
      open.insert(y, (x, v));
    }
    for (q, _) in &mut p {
      *q = [Point(q.1, q.0), Point(-q.0, q.1)][round % 2];
    }
  }
  edges
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::geometry::testing::*;

  fn prim(cost: &[Vec<i64>]) -> i64 {
    let mut left =
      Vec::from_iter((0..cost.len()).map(|v| (cost[0][v], v)));
    let mut total = 0;
    while let Some(&(w, u)) = left.iter().min() {
      total += w;
      left.retain(|e| e.1 != u);
      left.iter_mut().for_each(|e| e.0 = e.0.min(cost[u][e.1]));
    }
    total
  }

  #[test]
  fn span_as_cheaply_as_all_pairs_do() {
    for p in clouds(2000, 20) {
      let dist = |a: Point, b: Point| {
        (a.0 - b.0).abs() + (a.1 - b.1).abs()
      };
      let row = |&a| p.iter().map(|&b| dist(a, b)).collect();
      let all: Vec<Vec<i64>> = p.iter().map(row).collect();
      let mut few = vec![vec![1 << 40; p.len()]; p.len()];
      (0..p.len()).for_each(|v| few[v][v] = 0);
      let edges = manhattan_edges(p.clone());
      assert!(edges.len() <= 4 * p.len());
      for (u, v, w) in edges {
        assert_eq!(w, all[u][v]);
        (few[u][v], few[v][u]) = (w, w);
      }
      assert_eq!(prim(&few), prim(&all));
    }
  }
}
