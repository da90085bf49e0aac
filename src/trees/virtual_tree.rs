//! The k given nodes and their LCAs, fewer than 2k, in
//! preorder. Each has its parent's index in the result; the
//! root has 0.
//!
//! Time: O(k log k)
//!
//! ```
//! # use martini::trees::{lca::*, virtual_tree::*};
//! let t = Lca::new(&[vec![1], vec![2, 3], vec![], vec![]], 0);
//! assert_eq!(virtual_tree(&t, &[3, 2]), [(1, 0), (2, 0), (3, 0)]);
//! ```

use crate::trees::lca::*;

pub fn virtual_tree(
  t: &Lca,
  nodes: &[usize],
) -> Vec<(usize, usize)> {
  let (pos, order) = (&t.tree.pos, &t.tree.order);
  let meet = |w: &[usize]| pos[t.lca(order[w[0]], order[w[1]])];
  let mut a: Vec<_> = nodes.iter().map(|&v| pos[v]).collect();
  a.sort_unstable();
  a.extend(Vec::from_iter(a.windows(2).map(meet)));
  a.sort_unstable();
  a.dedup();
  let ups =
    a.windows(2).map(|w| a.binary_search(&meet(w)).unwrap());
  a.iter()
    .map(|&i| order[i])
    .zip([0].into_iter().chain(ups))
    .collect()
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
          BTreeSet::from_iter(got.iter().map(|x| x.0)),
          want
        );
        let pos = |i: usize| t.tree.pos[got[i].0];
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
  fn takes_the_ends_of_a_path_of_a_million() {
    let t = Lca::new(long_path(), 9);
    let got = virtual_tree(&t, &[0, LONG - 1, 5, 0]);
    assert_eq!(got, [(9, 0), (LONG - 1, 0), (5, 0), (0, 2)]);
  }
}
