//! The node k edges above v, from one jump pointer a node.
//! `highest` climbs from v for as long as `ok` holds, which
//! must be true at v and stay false once it fails.
//!
//! Time: O(n), then O(log n)
//!
//! ```
//! # use martini::trees::kth_ancestor::*;
//! let t = Ancestors::new(&[vec![1], vec![2], vec![]], 0);
//! assert_eq!((t.kth(2, 2), t.kth(2, 3)), (Some(0), None));
//! ```

use crate::trees::rooted_tree::*;

#[derive(Clone)]
pub struct Ancestors {
  pub tree: RootedTree,
  jump: Vec<usize>,
}

impl Ancestors {
  pub fn new(adj: &[Vec<usize>], root: usize) -> Self {
    let tree = RootedTree::new(adj, root);
    let (d, mut jump) = (&tree.depth, tree.parent.clone());
    for &v in &tree.order {
      let p = tree.parent[v];
      if d[p] + d[jump[jump[p]]] == 2 * d[jump[p]] {
        jump[v] = jump[jump[p]];
      }
    }
    Ancestors { tree, jump }
  }

  pub fn highest(
    &self,
    mut v: usize,
    ok: impl Fn(usize) -> bool,
  ) -> usize {
    loop {
      let ups = [self.jump[v], self.tree.parent[v]];
      match ups.into_iter().find(|&u| u != v && ok(u)) {
        Some(u) => v = u,
        None => return v,
      }
    }
  }

  pub fn kth(&self, v: usize, k: usize) -> Option<usize> {
    let d = self.tree.depth[v].checked_sub(k)?;
    Some(self.highest(v, |u| self.tree.depth[u] >= d))
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::trees::testing::*;

  #[test]
  fn agrees_with_the_paths_from_the_root() {
    for (adj, root) in samples() {
      let t = Ancestors::new(&adj, root);
      for (v, above) in lineages(&adj, root).iter().enumerate()
      {
        for k in (0..=adj.len()).chain([usize::MAX]) {
          assert_eq!(
            t.kth(v, k),
            above.iter().rev().nth(k).copied()
          );
        }
        for i in 0..above.len() {
          let ok = |u| above[i..].contains(&u);
          assert_eq!(t.highest(v, ok), above[i]);
        }
      }
    }
  }

  #[test]
  fn climbs_a_path_of_a_million_in_few_steps() {
    let (t, mut rng) =
      (Ancestors::new(long_path(), 0), Rng::new(1));
    for _ in 0..3000 {
      let (v, k) = (rng.below(LONG), rng.below(LONG));
      assert_eq!(t.kth(v, k), v.checked_sub(k));
      let calls = std::cell::Cell::new(0);
      let ok = |u| {
        calls.replace(calls.get() + 1) < 100 && u >= k.min(v)
      };
      assert_eq!(t.highest(v, ok), k.min(v));
    }
  }
}
