//! Keep v's value at `subtree(v).0` of a range structure.
//! `path` returns the LCA, and calls `f(l, r, up)` on the
//! path's ranges, from both ends inwards. If `up`, the range is
//! on u's side and is walked backwards. With `edges`, a node
//! stands for the edge above it. `ancestor` goes k steps up.
//!
//! Also: HLD; kth ancestor, heavy-light decomposition, level
//! ancestor, binary lifting, path queries
//!
//! Source: Sleator and Tarjan, 1983
//!
//! Time: O(n), then O(log n); 1 s for 7·10⁵ nodes and paths
//!
//! ```
//! # use martini::trees::heavy_light::*;
//! let t = HeavyLight::new(&[vec![1, 2], vec![0], vec![0]], 0);
//! let mut nodes = 0;
//! t.path(1, 2, false, |l, r, _| nodes += r - l); // 3
//! # assert_eq!(nodes, 3);
//! assert_eq!((t.depth(2), t.dist(1, 2)), (1, 2));
//! ```

use crate::trees::bottom_up::*;

#[derive(Clone, Debug)]
pub struct HeavyLight {
  pub order: Vec<usize>, // the node at each position
  // Subtree's range, chain's first position, node above it
  node: Vec<[u32; 4]>,
  depth: Vec<u32>,
}

impl HeavyLight {
  #[track_caller]
  pub fn new(adj: &[Vec<usize>], root: usize) -> Self {
    Self::from_bottom_up(adj.len(), bottom_up(adj, root), root)
  }

  /// From the n - 1 edges, which is faster than making lists.
  #[track_caller]
  pub fn from_edges(
    n: usize,
    edges: &[(usize, usize)],
    root: usize,
  ) -> Self {
    Self::from_bottom_up(
      n,
      bottom_up_edges(n, edges, root),
      root,
    )
  }

  fn from_bottom_up(
    n: usize,
    edges: Vec<(usize, usize, usize)>,
    root: usize,
  ) -> Self {
    let (mut big, mut order) = (vec![0; n], vec![root; n]);
    for &(_, p, size) in &edges {
      big[p] = big[p].max(size as u32);
    }
    let end = big.get(root).map_or(0, |size| 1 + size);
    let mut node = vec![[0, end, 0, 0]; n];
    let mut depth = vec![0; n];
    for &(v, p, size) in edges.iter().rev() {
      depth[v] = depth[p] + 1;
      let [l, r, top, exit] = node[p];
      if big[p] == size as u32 {
        big[p] = 0;
        node[v] = [l + 1, l + 2 + big[v], top, exit];
      } else {
        node[p][1] += size as u32;
        node[v] = [r, r + 1 + big[v], r, p as u32];
      }
      order[node[v][0] as usize] = v;
    }
    HeavyLight { order, node, depth }
  }

  #[track_caller]
  pub fn subtree(&self, v: usize) -> (usize, usize) {
    (self.node[v][0] as usize, self.node[v][1] as usize)
  }

  #[track_caller]
  pub fn path(
    &self,
    mut u: usize,
    mut v: usize,
    edges: bool,
    mut f: impl FnMut(usize, usize, bool),
  ) -> usize {
    loop {
      let up = self.node[u][0] > self.node[v][0];
      let (a, b) = if up { (v, u) } else { (u, v) };
      let [i, _, top, exit] = self.node[b].map(|x| x as usize);
      if top <= self.subtree(a).0 {
        if a != b || !edges {
          f(self.subtree(a).0 + edges as usize, i + 1, up);
        }
        return a;
      }
      f(top, i + 1, up);
      (u, v) = if up { (exit, v) } else { (u, exit) };
    }
  }

  #[track_caller]
  pub fn ancestor(&self, v: usize, k: usize) -> Option<usize> {
    let [i, _, top, exit] = self.node[v].map(|x| x as usize);
    match k.checked_sub(i - top + 1) {
      None => Some(self.order[i - k]),
      Some(k) if top > 0 => self.ancestor(exit, k),
      _ => None,
    }
  }

  /// The number of edges between `v` and the root.
  #[track_caller]
  pub fn depth(&self, v: usize) -> usize {
    self.depth[v] as usize
  }

  #[track_caller]
  pub fn lca(&self, u: usize, v: usize) -> usize {
    self.path(u, v, false, |_, _, _| ())
  }

  /// The number of edges between `u` and `v`.
  #[track_caller]
  pub fn dist(&self, u: usize, v: usize) -> usize {
    self.depth(u) + self.depth(v)
      - 2 * self.depth(self.lca(u, v))
  }

  /// The node `k` steps from `u` on the path to `v`.
  #[track_caller]
  pub fn jump(
    &self,
    u: usize,
    v: usize,
    k: usize,
  ) -> Option<usize> {
    let top = self.depth(self.lca(u, v));
    let (up, down) = (self.depth(u) - top, self.depth(v) - top);
    if k <= up {
      return self.ancestor(u, k);
    }
    self.ancestor(v, (up + down).checked_sub(k)?)
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::trees::testing::*;

  #[test]
  fn few_ranges_spell_every_path_in_order() {
    for (adj, root) in samples().into_iter().step_by(2) {
      let (n, above) = (adj.len(), lineages(&adj, root));
      let t = HeavyLight::new(&adj, root);
      for (u, v) in (0..n * n).map(|i| (i / n, i % n)) {
        let top = last_shared(&above[u], &above[v]);
        let mut want = walk(&adj, u, v);
        for edges in [false, true] {
          let (mut sides, mut ranges) = ([vec![], vec![]], 0);
          let lca = t.path(u, v, edges, |l, r, up| {
            sides[up as usize]
              .extend(t.order[l..r].iter().rev());
            assert!(
              l < r,
              "a sparse table takes no empty range"
            );
            ranges += 1;
          });
          let [down, mut got]: [Vec<usize>; 2] = sides;
          got.extend(down.iter().rev());
          want.retain(|&w| !edges || w != top);
          assert_eq!((&got, lca), (&want, top));
          assert!(ranges <= 2 * n.ilog2() + 1);
        }
      }
    }
  }

  #[test]
  fn subtrees_agree_with_the_lineages() {
    for (adj, root) in samples() {
      let (n, above) = (adj.len(), lineages(&adj, root));
      let t = HeavyLight::new(&adj, root);
      for v in 0..n {
        let (l, r) = t.subtree(v);
        let mut got = t.order[l..r].to_vec();
        assert_eq!(got[0], v);
        let size = |&u: &usize| t.subtree(u).1 - t.subtree(u).0;
        assert_eq!(
          got.get(1).map(size),
          got[1..].iter().map(size).max()
        );
        got.sort();
        let want = (0..n).filter(|&u| above[u].contains(&v));
        assert_eq!(got, want.collect::<Vec<_>>());
      }
    }
  }

  #[test]
  fn a_long_path_is_two_ranges() {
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

  // Not on paper

  #[test]
  fn an_empty_tree_has_no_positions() {
    assert_eq!(HeavyLight::new(&[], 0).order, []);
  }

  #[test]
  fn depths_distances_and_jumps_agree_with_the_paths() {
    for (adj, root) in samples().into_iter().step_by(3) {
      let (n, above) = (adj.len(), lineages(&adj, root));
      let t = HeavyLight::new(&adj, root);
      for (u, v) in (0..n * n).map(|i| (i / n, i % n)) {
        let path = walk(&adj, u, v);
        assert_eq!(t.depth(u) + 1, above[u].len());
        assert_eq!(
          t.lca(u, v),
          last_shared(&above[u], &above[v])
        );
        assert_eq!(t.dist(u, v) + 1, path.len());
        for k in (0..=path.len()).chain([usize::MAX]) {
          assert_eq!(t.jump(u, v, k), path.get(k).copied());
        }
      }
    }
  }

  #[test]
  fn ancestors_agree_with_the_lineages() {
    for (adj, root) in samples() {
      let t = HeavyLight::new(&adj, root);
      for (v, above) in lineages(&adj, root).iter().enumerate()
      {
        for k in (0..=adj.len()).chain([usize::MAX]) {
          let want = above.iter().rev().nth(k).copied();
          assert_eq!(t.ancestor(v, k), want);
        }
      }
    }
    let t = HeavyLight::new(long_path(), 10);
    assert_eq!(t.ancestor(LONG - 1, LONG - 11), Some(10));
  }

  #[test]
  fn edges_give_what_their_lists_give() {
    for (adj, root) in samples() {
      let t = HeavyLight::from_edges(
        adj.len(),
        &edges_of(&adj),
        root,
      );
      let want = HeavyLight::new(&adj, root);
      assert_eq!(
        (t.order, t.node, t.depth),
        (want.order, want.node, want.depth)
      );
    }
  }
}
