//! Keep node v's value at `tree.pos[v]` of any range structure.
//! `path` calls `f(l, r, up)` on the ranges that make up the
//! path from u to v, from both ends inwards, and returns the
//! LCA. If `up`, the range is on u's side and is walked
//! backwards. With `edges`, a node stands for the edge above
//! it.
//!
//! Time: O(n), then O(log n) ranges
//!
//! ```
//! # use martini::trees::heavy_light::*;
//! let t = HeavyLight::new(&[vec![1, 2], vec![0], vec![0]], 0);
//! let mut nodes = 0;
//! t.path(1, 2, false, |l, r, _| nodes += r - l); // 3
//! # assert_eq!(nodes, 3);
//! ```

use crate::trees::rooted_tree::*;

#[derive(Clone)]
pub struct HeavyLight {
  pub tree: RootedTree,
  chain: Vec<(usize, usize)>, // positions: top, its parent
}

impl HeavyLight {
  pub fn new(adj: &[Vec<usize>], root: usize) -> Self {
    let tree = RootedTree::new(adj, root);
    let mut chain = vec![(0, 0); adj.len()];
    for i in 1..adj.len() {
      let p = tree.pos[tree.parent[tree.order[i]]];
      chain[i] = if p + 1 == i { chain[p] } else { (i, p) };
    }
    HeavyLight { tree, chain }
  }

  pub fn path(
    &self,
    u: usize,
    v: usize,
    edges: bool,
    mut f: impl FnMut(usize, usize, bool),
  ) -> usize {
    let (mut a, mut b) = (self.tree.pos[u], self.tree.pos[v]);
    loop {
      let (lo, hi, up) = (a.min(b), a.max(b), a > b);
      let (top, above) = self.chain[hi];
      if top <= lo {
        f(lo + edges as usize, hi + 1, up); // may be empty
        return self.tree.order[lo];
      }
      f(top, hi + 1, up);
      (a, b) = if up { (above, b) } else { (a, above) };
    }
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::trees::testing::*;

  #[test]
  fn few_ranges_spell_every_path_in_order() {
    for (adj, root) in samples() {
      let (n, above) = (adj.len(), lineages(&adj, root));
      let t = HeavyLight::new(&adj, root);
      for (u, v) in (0..n * n).map(|i| (i / n, i % n)) {
        let top = last_shared(&above[u], &above[v]);
        for edges in [false, true] {
          let (mut sides, mut ranges) = ([vec![], vec![]], 0);
          let lca = t.path(u, v, edges, |l, r, up| {
            let nodes = t.tree.order[l..r].iter().rev();
            sides[up as usize].extend(nodes.copied());
            ranges += 1;
          });
          let [down, mut got] = sides;
          got.extend(down.iter().rev());
          let mut want = walk(&adj, u, v);
          want.retain(|&w| !edges || w != top);
          assert_eq!((got, lca), (want, top));
          assert!(ranges <= 2 * n.ilog2() + 1);
        }
      }
    }
  }

  #[test]
  fn a_path_of_a_million_is_two_ranges() {
    let (t, mut ranges) =
      (HeavyLight::new(long_path(), 10), vec![]);
    t.path(0, LONG - 1, false, |l, r, up| {
      ranges.push((l..r, up))
    });
    assert_eq!(
      ranges,
      [(LONG - 10..LONG, true), (0..LONG - 10, false)]
    );
  }
}
