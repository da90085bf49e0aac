//! Lowest common ancestors, in O(n) memory (Schieber and
//! Vishkin). `dist` counts edges.
//!
//! Time: O(n), then O(1)
//!
//! ```
//! # use martini::trees::lca::*;
//! let t = Lca::new(&[vec![1, 2], vec![0], vec![0]], 0);
//! assert_eq!((t.lca(1, 2), t.dist(1, 2)), (0, 2));
//! ```

use crate::trees::rooted_tree::*;

#[derive(Clone)]
pub struct Lca {
  pub tree: RootedTree,
  exit: Vec<usize>,
  bits: Vec<(u32, u32)>, // chain's label, low bits of all above
}

impl Lca {
  pub fn new(adj: &[Vec<usize>], root: usize) -> Self {
    let (t, n) = (RootedTree::new(adj, root), adj.len() + 1);
    let (mut bits, mut exit) = (vec![(0, 0); n], vec![0; n]);
    for &v in &t.order {
      let (p, end) = (t.parent[v], t.pos[v] + t.size[v]);
      let k = (t.pos[v] ^ end).ilog2();
      bits[v] = ((end >> k << k) as u32, bits[p].1 | 1 << k);
      if bits[v].0 != bits[p].0 {
        exit[end >> k << k] = p;
      }
    }
    Lca { tree: t, exit, bits }
  }

  pub fn lca(&self, u: usize, v: usize) -> usize {
    let (a, b) = (self.bits[u], self.bits[v]);
    let shared = a.1 & b.1 & !0 << ((a.0 ^ b.0) | 1).ilog2();
    let climb = |v, (label, above): (u32, u32)| {
      let Some(k) = (above ^ shared).checked_ilog2() else {
        return v;
      };
      self.exit[(label as usize >> k | 1) << k]
    };
    let (u, v) = (climb(u, a), climb(v, b));
    if self.tree.pos[u] < self.tree.pos[v] { u } else { v }
  }

  pub fn dist(&self, u: usize, v: usize) -> usize {
    let d = &self.tree.depth;
    d[u] + d[v] - 2 * d[self.lca(u, v)]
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
        for v in 0..adj.len() {
          assert_eq!(
            t.lca(u, v),
            last_shared(&above[u], &above[v])
          );
          assert_eq!(t.dist(u, v) + 1, walk(&adj, u, v).len());
        }
      }
    }
  }

  #[test]
  fn agrees_with_climbing_in_large_trees() {
    let (n, mut rng) = (50_000, Rng::new(1));
    for reach in [300, n] {
      let (mut children, mut parent) =
        (vec![vec![]; n], vec![0; n]);
      for v in 1..n {
        parent[v] = v - 1 - rng.below(v.min(reach));
        children[parent[v]].push(v);
      }
      let t = Lca::new(&children, 0);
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
  fn takes_a_path_of_a_million() {
    let (root, mut rng) = (300_000, Rng::new(2));
    let t = Lca::new(long_path(), root);
    for _ in 0..10_000 {
      let (u, v) = (rng.below(LONG), rng.below(LONG));
      assert_eq!(t.lca(u, v), root.clamp(u.min(v), u.max(v)));
      assert_eq!(t.dist(u, v), u.abs_diff(v));
    }
  }
}
