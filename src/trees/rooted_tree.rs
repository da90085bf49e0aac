//! Roots a tree without recursion; `adj` may leave out the
//! edges to parents. The root is its own parent. `order` is a
//! preorder with the largest child first, so reverse it for a
//! tree DP. The subtree of v is
//! `order[pos[v]..pos[v] + size[v]]`.
//!
//! Time: O(n)
//!
//! ```
//! # use martini::trees::rooted_tree::*;
//! let adj = [vec![1, 2], vec![0], vec![0, 3], vec![2]];
//! assert_eq!(RootedTree::new(&adj, 0).order, [0, 2, 3, 1]);
//! ```

#[derive(Clone)]
pub struct RootedTree {
  pub parent: Vec<usize>,
  pub depth: Vec<usize>,
  pub size: Vec<usize>,
  pub pos: Vec<usize>,
  pub order: Vec<usize>,
}

impl RootedTree {
  pub fn new(adj: &[Vec<usize>], root: usize) -> Self {
    let (n, mut order) = (adj.len(), vec![root]);
    let [mut parent, mut depth, mut size, mut pos] =
      [root, 0, 1, 0].map(|x| vec![x; n]);
    for i in 0..n {
      let u = *order.get(i).expect("not a tree");
      for &v in &adj[u] {
        if v != parent[u] {
          (parent[v], depth[v]) = (u, depth[u] + 1);
          order.push(v);
        }
      }
    }
    assert!(order.len() == n, "not a tree");
    for i in (1..n).rev() {
      let (u, p) = (order[i - 1], parent[order[i]]);
      if u != p && parent[u] == p && size[u] < size[order[i]] {
        order.swap(i - 1, i);
      }
      size[p] += size[order[i]];
      pos[order[i]] = size[p];
    }
    for &v in &order[1..] {
      pos[v] = pos[parent[v]] + size[parent[v]] + 1 - pos[v];
    }
    (0..n).for_each(|v| order[pos[v]] = v);
    RootedTree { parent, depth, size, pos, order }
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::trees::testing::*;

  #[test]
  fn agrees_with_the_paths_from_the_root() {
    for (adj, root) in samples() {
      let (n, above) = (adj.len(), lineages(&adj, root));
      let mut children = adj.clone();
      for v in 0..n {
        children[v].retain(|u| !above[v].contains(u));
      }
      for adj in [&adj, &children] {
        let t = RootedTree::new(adj, root);
        for v in 0..n {
          let depth = above[v].len() - 1;
          assert_eq!(t.depth[v], depth);
          assert_eq!(t.parent[v], above[v][depth.max(1) - 1]);
          let mut got =
            t.order[t.pos[v]..][..t.size[v]].to_vec();
          assert_eq!(got[0], v);
          let largest =
            children[v].iter().map(|&u| t.size[u]).max();
          assert_eq!(got.get(1).map(|&u| t.size[u]), largest);
          got.sort();
          let want = (0..n).filter(|&u| above[u].contains(&v));
          assert_eq!(got, Vec::from_iter(want));
        }
      }
    }
  }

  #[test]
  fn takes_a_path_of_a_million() {
    let t = RootedTree::new(long_path(), LONG - 1);
    assert!(t.order.into_iter().rev().eq(0..LONG));
    assert!(t.size.into_iter().eq(1..=LONG));
  }

  #[test]
  fn what_is_not_a_tree_is_refused() {
    let apart = vec![vec![], vec![]];
    let cycle = vec![vec![1, 2], vec![0, 2], vec![0, 1]];
    let parallel = vec![vec![1, 1], vec![0, 0]];
    let self_loop = vec![vec![1], vec![0, 1, 1]];
    for adj in [apart, cycle, parallel, self_loop] {
      let build = || RootedTree::new(&adj, 0).order;
      let error = std::panic::catch_unwind(build).unwrap_err();
      let text = error.downcast_ref::<String>().map(|s| &s[..]);
      let text = text.or(error.downcast_ref::<&str>().copied());
      assert_eq!(text, Some("not a tree"));
    }
  }
}
