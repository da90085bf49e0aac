//! Distances from `s`, `None` if out of reach, and each node's
//! parent on a shortest path. Weights are ≥ 0, and path
//! lengths fit `i64`.
//!
//! Time: O(n + m log m); 1 s for m = 2·10⁶
//!
//! ```
//! # use martini::graphs::dijkstra::*;
//! let (dist, parent) = dijkstra(&[vec![(1, 7)], vec![]], 0);
//! assert_eq!((dist[1], parent[1]), (Some(7), 0));
//! ```

pub fn dijkstra(
  adj: &[Vec<(usize, i64)>],
  s: usize,
) -> (Vec<Option<i64>>, Vec<usize>) {
  let mut dist = vec![None; adj.len()];
  let mut parent = vec![s; adj.len()];
  // The heap gives its greatest, so it holds -distance
  let mut heap = std::collections::BinaryHeap::from([(0, s)]);
  dist[s] = Some(0);
  while let Some((d, u)) = heap.pop() {
    if dist[u] != Some(-d) {
      continue;
    }
    for &(v, w) in &adj[u] {
      assert!(w >= 0, "negative weight");
      if dist[v].map_or(true, |old| w < old + d) {
        (dist[v], parent[v]) = (Some(w - d), u);
        heap.push((d - w, v));
      }
    }
  }
  (dist, parent)
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::graphs::testing::*;

  fn lists(
    n: usize,
    edges: &Weighted,
  ) -> Vec<Vec<(usize, i64)>> {
    let mut adj = vec![vec![]; n];
    for &(u, v, w) in edges {
      adj[u].push((v, w));
    }
    adj
  }

  #[test]
  fn agrees_with_listing_every_path() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
      let (n, edges) = random_weighted(&mut rng, 7, 16, 0..6);
      let s = rng.below(n);
      let got = dijkstra(&lists(n, &edges), s);
      let want = distances_by_listing_paths(n, &edges, s);
      assert_eq!(got.0, want);
      assert_shortest_path_tree(&edges, s, &got);
    }
  }

  #[test]
  fn the_greatest_i64_is_a_distance() {
    let max = i64::MAX;
    let edges = vec![(0, 1, max), (1, 0, max), (1, 2, 0)];
    let want = [Some(0), Some(max), Some(max), None];
    assert_eq!(dijkstra(&lists(4, &edges), 0).0, want);
  }

  #[test]
  fn follows_a_long_path() {
    let adj = lists(LONG, &with_weight(path(LONG), 2));
    let want = 2 * (LONG as i64 - 1);
    assert_eq!(dijkstra(&adj, 0).0[LONG - 1], Some(want));
  }

  #[test]
  #[should_panic(expected = "negative weight")]
  fn a_negative_weight_is_refused() {
    dijkstra(&[vec![(0, -1)]], 0);
  }
}
