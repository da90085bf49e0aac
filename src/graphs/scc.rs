//! Strongly connected components: their number, and each
//! node's. No edge leads to a lower component.
//!
//! Time: O(n + m)
//!
//! ```
//! # use martini::graphs::scc::*;
//! let (count, id) = scc(3, &[(0, 1), (1, 0), (2, 1)]);
//! assert_eq!((count, id), (2, vec![1, 1, 0]));
//! ```

pub fn scc(
  n: usize,
  edges: &[(usize, usize)],
) -> (usize, Vec<usize>) {
  let (mut head, mut arcs) = (vec![u32::MAX; n], vec![]);
  for &(u, v) in edges {
    arcs.push((v as u32, head[u]));
    head[u] = arcs.len() as u32 - 1;
  }
  // low: 0, then 1 + a place in `open`, then !component
  let (mut low, mut count) = (vec![0u32; n], 0);
  let (mut path, mut open) = (vec![], vec![]);
  for root in 0..n {
    path.extend((low[root] == 0).then_some(root));
    while let Some(&u) = path.last() {
      if low[u] == 0 {
        open.push(u);
        low[u] = open.len() as u32;
      }
      if let Some(&(v, next)) = arcs.get(head[u] as usize) {
        match low[v as usize] {
          0 => path.push(v as usize),
          x => (low[u], head[u]) = (low[u].min(x), next),
        }
      } else if path.pop() == Some(open[low[u] as usize - 1]) {
        for v in open.drain(low[u] as usize - 1..) {
          low[v] = !count;
        }
        count += 1;
      }
    }
  }
  let id = low.iter().map(|x| (count - 1 - !x) as usize);
  (count as usize, id.collect())
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::graphs::testing::*;

  #[test]
  fn joins_the_nodes_that_reach_each_other() {
    let mut rng = Rng::new(1);
    assert_eq!(scc(0, &[]), (0, vec![]));
    for _ in 0..3000 {
      let (n, edges) = random_graph(&mut rng, 12, 24);
      let (count, mut id) = scc(n, &edges);
      let reach: Vec<_> =
        (0..n).map(|u| reachable(n, &edges, u)).collect();
      for u in 0..n {
        for v in 0..n {
          assert_eq!(
            id[u] == id[v],
            reach[u][v] && reach[v][u]
          );
        }
      }
      assert!(edges.iter().all(|&(u, v)| id[u] <= id[v]));
      id.sort();
      id.dedup();
      assert!(is_permutation(&id, count));
    }
  }

  #[test]
  fn follows_a_long_path_and_a_long_cycle() {
    let mut edges = path(LONG);
    assert!(scc(LONG, &edges) == (LONG, (0..LONG).collect()));
    edges.push((LONG - 1, 0));
    assert!(scc(LONG, &edges) == (1, vec![0; LONG]));
  }
}
