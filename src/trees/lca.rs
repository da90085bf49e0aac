//! Lowest common ancestors, in O(n) memory. `dist` counts
//! edges. `preorder` numbers the nodes so that each subtree is
//! a range.
//!
//! Also: ; lowest common ancestor, tree distance, Euler tour
//!
//! Source: Schieber and Vishkin, 1988
//!
//! Time: O(n), then O(1); 1 s for 2·10⁶ nodes and queries
//!
//! ```
//! # use martini::trees::lca::*;
//! let t = Lca::new(&[vec![1, 2], vec![0], vec![0]], 0);
//! assert_eq!((t.lca(1, 2), t.dist(1, 2)), (0, 2));
//! ```

use crate::trees::bottom_up::*;

#[derive(Clone, Debug)]
pub struct Lca {
  pub depth: Vec<u32>,
  node: Vec<[u32; 2]>, // preorder, heights of the chains above
  exit: Vec<u32>,      // the node above each chain
}

impl Lca {
  #[track_caller]
  pub fn new(adj: &[Vec<usize>], root: usize) -> Self {
    let order = bottom_up(adj, root).into_iter().rev();
    Self::from_top_down(adj.len(), order)
  }

  /// From the n - 1 edges, which is faster than making lists.
  #[track_caller]
  pub fn from_edges(
    n: usize,
    edges: &[(usize, usize)],
    root: usize,
  ) -> Self {
    let order = bottom_up_edges(n, edges, root).into_iter();
    Self::from_top_down(n, order.rev())
  }

  /// From the parents of the nodes 1 to n - 1, under the root 0.
  ///
  /// ```
  /// # use martini::trees::lca::*;
  /// assert_eq!(Lca::from_parents(&[0, 1, 1]).lca(2, 3), 1);
  /// ```
  #[track_caller]
  pub fn from_parents(parents: &[usize]) -> Self {
    let n = parents.len() + 1;
    let edges = (1..n).zip(parents.iter().copied());
    if edges.clone().any(|(v, p)| p >= v) {
      return Self::from_edges(
        n,
        &edges.collect::<Vec<_>>(),
        0,
      );
    }
    // The numbers already put parents before children
    let mut size = vec![1u32; n];
    edges.clone().rev().for_each(|(v, p)| size[p] += size[v]);
    Self::from_top_down(
      n,
      edges.map(|(v, p)| (v, p, size[v] as usize)),
    )
  }

  // Takes (node, parent, subtree size)
  fn from_top_down(
    n: usize,
    order: impl Iterator<Item = (usize, usize, usize)>,
  ) -> Self {
    let (mut depth, mut exit) = (vec![0; n], vec![0; n + 1]);
    let mut node = vec![[n as u32, 1 << 31]; n];
    for (v, p, size) in order {
      let [t, above] = node[p];
      node[p][0] -= size as u32;
      let k = (t ^ node[p][0]).ilog2();
      (node[v], depth[v]) = ([t, above | 1 << k], depth[p] + 1);
      if above >> k & 1 == 0 {
        exit[t as usize >> k << k] = p as u32;
      }
    }
    Lca { depth, node, exit }
  }

  #[inline]
  #[track_caller]
  pub fn lca(&self, u: usize, v: usize) -> usize {
    let (a, b) = (self.node[u], self.node[v]);
    let both = a[1] & b[1] & !0 << ((a[0] ^ b[0]) | 1).ilog2();
    let climb = |v, [t, above]: [u32; 2]| {
      let k = (above ^ both).checked_ilog2();
      let exit = |k: u32| self.exit[(t as usize >> k | 1) << k];
      k.map_or(v, |k| exit(k) as usize)
    };
    let (u, v) = (climb(u, a), climb(v, b));
    if self.node[u][0] < self.node[v][0] { u } else { v }
  }

  #[track_caller]
  pub fn preorder(&self, v: usize) -> usize {
    self.node[v][0] as usize - 1
  }

  #[track_caller]
  pub fn dist(&self, u: usize, v: usize) -> usize {
    let d = &self.depth;
    (d[u] + d[v] - 2 * d[self.lca(u, v)]) as usize
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::trees::testing::*;

  #[test]
  fn agrees_with_the_paths_for_every_pair() {
    for (adj, root) in samples() {
      let (t, above) =
        (Lca::new(&adj, root), lineages(&adj, root));
      for u in 0..adj.len() {
        let size =
          above.iter().filter(|a| a.contains(&u)).count();
        for v in 0..adj.len() {
          assert_eq!(
            t.lca(u, v),
            last_shared(&above[u], &above[v])
          );
          let subtree = t.preorder(u)..t.preorder(u) + size;
          assert_eq!(
            subtree.contains(&t.preorder(v)),
            above[v].contains(&u)
          );
        }
      }
    }
  }

  #[test]
  fn agrees_with_climbing_in_large_trees() {
    let (n, mut rng) = (50_000, Rng::new(1));
    for reach in [300, n] {
      let (mut adj, mut parent) = (vec![vec![]; n], vec![0; n]);
      for v in 1..n {
        parent[v] = v - 1 - rng.below(v.min(reach));
        adj[parent[v]].push(v);
        adj[v].push(parent[v]);
      }
      let t = Lca::new(&adj, 0);
      for _ in 0..5000 {
        let (mut u, mut v) = (rng.below(n), rng.below(n));
        let got = t.lca(u, v);
        while u != v {
          (u, v) = (u.min(v), parent[u.max(v)]);
        }
        assert_eq!(got, u);
      }
    }
  }

  #[test]
  fn takes_a_long_path() {
    let (root, mut rng) = (LONG / 3, Rng::new(2));
    let t = Lca::new(long_path(), root);
    for _ in 0..10_000 {
      let (u, v) = (rng.below(LONG), rng.below(LONG));
      assert_eq!(t.lca(u, v), root.clamp(u.min(v), u.max(v)));
    }
  }

  // Not on paper

  #[test]
  fn an_empty_tree_has_no_depths() {
    assert_eq!(Lca::new(&[], 0).depth, []);
  }

  #[test]
  fn depths_and_distances_count_the_edges_of_paths() {
    for (adj, root) in samples() {
      let t = Lca::new(&adj, root);
      for (u, above) in lineages(&adj, root).iter().enumerate()
      {
        assert_eq!(t.depth[u] as usize + 1, above.len());
        for v in 0..adj.len() {
          assert_eq!(t.dist(u, v) + 1, walk(&adj, u, v).len());
        }
      }
    }
    let (t, mut rng) =
      (Lca::new(long_path(), LONG / 3), Rng::new(2));
    for _ in 0..10_000 {
      let (u, v) = (rng.below(LONG), rng.below(LONG));
      assert_eq!(t.dist(u, v), u.abs_diff(v));
    }
  }

  #[test]
  fn edges_and_parents_agree_with_the_paths() {
    let mut rng = Rng::new(3);
    for (adj, root) in samples() {
      let n = adj.len();
      let parents: Vec<_> =
        (1..n).map(|v| rng.below(v)).collect();
      let mut ordered = vec![vec![]; n];
      for (v, &p) in (1..n).zip(&parents) {
        ordered[p].push(v);
        ordered[v].push(p);
      }
      let shuffled: Vec<_> =
        (1..n).map(|v| walk(&adj, v, 0)[1]).collect();
      for (t, above) in [
        (
          Lca::from_edges(n, &edges_of(&adj), root),
          lineages(&adj, root),
        ),
        (Lca::from_parents(&shuffled), lineages(&adj, 0)),
        (Lca::from_parents(&parents), lineages(&ordered, 0)),
      ] {
        for (u, v) in (0..n * n).map(|i| (i / n, i % n)) {
          assert_eq!(
            t.lca(u, v),
            last_shared(&above[u], &above[v])
          );
          assert_eq!(t.depth[u] as usize + 1, above[u].len());
        }
      }
    }
  }

  #[test]
  #[should_panic(expected = "not a tree")]
  fn parents_in_a_cycle_are_refused() {
    Lca::from_parents(&[0, 3, 2]);
  }
}
