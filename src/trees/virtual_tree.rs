//! The k given nodes and their LCAs, fewer than 2k, in
//! preorder, as (node, its parent's index in the result). The
//! root has 0.
//!
//! Also: ; auxiliary tree, compressed tree
//!
//! Time: O(k log k); 1 s for 4·10⁶ in all
//!
//! ```
//! # use martini::trees::{lca::*, virtual_tree::*};
//! let t = Lca::new(&[vec![1, 2], vec![0], vec![0]], 0);
//! assert_eq!(virtual_tree(&t, &[1, 2]), [(0, 0), (2, 0), (1, 0)]);
//! ```

use crate::trees::lca::*;

#[track_caller]
pub fn virtual_tree(
  t: &Lca,
  nodes: &[usize],
) -> Vec<(usize, usize)> {
  let meet = |w: &[(usize, usize)]| {
    let v = t.lca(w[0].1, w[1].1);
    (t.preorder(v), v)
  };
  let mut a = vec![];
  for &v in nodes {
    a.push((t.preorder(v), v));
  }
  a.sort_unstable();
  a.extend(a.windows(2).map(meet).collect::<Vec<_>>());
  a.sort_unstable();
  a.dedup();
  let mut tree: Vec<_> = a.iter().map(|x| (x.1, 0)).collect();
  for i in 1..a.len() {
    let (top, mut p) = (meet(&a[i - 1..]), i - 1);
    while a[p] != top {
      p = tree[p].1;
    }
    tree[i].1 = p;
  }
  tree
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::trees::testing::*;
  use std::collections::BTreeSet;

  #[test]
  fn holds_every_lca_under_its_nearest_ancestor() {
    let mut rng = Rng::new(1);
    for (adj, root) in samples() {
      let (t, above) =
        (Lca::new(&adj, root), lineages(&adj, root));
      for k in 0..12 {
        let nodes: Vec<_> =
          (0..k).map(|_| rng.below(adj.len())).collect();
        let mut want = BTreeSet::new();
        for &u in &nodes {
          let meet =
            |&v: &usize| last_shared(&above[u], &above[v]);
          want.extend(nodes.iter().map(meet));
        }
        let got = virtual_tree(&t, &nodes);
        assert_eq!(
          got.iter().map(|x| x.0).collect::<BTreeSet<_>>(),
          want
        );
        let pos = |i: usize| t.preorder(got[i].0);
        assert!((1..got.len()).all(|i| pos(i - 1) < pos(i)));
        for &(v, p) in &got {
          let kept = |&&u: &&usize| u != v && want.contains(&u);
          assert_eq!(
            got[p].0,
            *above[v].iter().rfind(kept).unwrap_or(&v)
          );
        }
      }
    }
  }

  #[test]
  fn takes_the_ends_of_a_long_path() {
    let t = Lca::new(long_path(), 9);
    let got = virtual_tree(&t, &[0, LONG - 1, 5, 0]);
    let edges: BTreeSet<_> =
      got.iter().map(|&(v, p)| (v, got[p].0)).collect();
    assert_eq!(
      edges,
      [(0, 5), (5, 9), (9, 9), (LONG - 1, 9)].into()
    );
  }
}
