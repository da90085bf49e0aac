//! `(v, parent, subtree size)` for all but the root, children
//! before parents: a tree DP with no recursion. Reverse it to
//! go down. `adj` is one tree, with each edge both ways.
//!
//! Also: tree DP; subtree sizes, depths, postorder, rooting
//!
//! Time: O(n); 1 s for n = 5·10⁶
//!
//! ```
//! # use martini::trees::bottom_up::*;
//! let adj = [vec![1], vec![0, 2], vec![1]];
//! assert_eq!(bottom_up(&adj, 0), [(2, 1, 1), (1, 0, 2)]);
//! ```

#[track_caller]
pub fn bottom_up(
  adj: &[Vec<usize>],
  root: usize,
) -> Vec<(usize, usize, usize)> {
  if adj.is_empty() {
    return vec![];
  }
  let n = adj.len();
  assert!(root < n, "no such node: {}, n = {n}", root);
  let node = |a: &Vec<usize>| {
    [a.iter().fold(0, |x, v| x ^ v) as u32, a.len() as u32, 1]
  };
  peel_leaves(adj.iter().map(node).collect(), root)
}

/// As `bottom_up`, from the n - 1 edges of a tree, which is
/// faster than making its lists.
///
/// ```
/// # use martini::trees::bottom_up::*;
/// let order = bottom_up_edges(3, &[(1, 0), (1, 2)], 0);
/// assert_eq!(order, [(2, 1, 1), (1, 0, 2)]);
/// ```
#[track_caller]
pub fn bottom_up_edges(
  n: usize,
  edges: &[(usize, usize)],
  root: usize,
) -> Vec<(usize, usize, usize)> {
  if n == 0 && edges.is_empty() {
    return vec![];
  }
  assert!(root < n, "no such node: {}, n = {n}", root);
  let m = edges.len();
  assert!(m == n - 1, "not a tree: {} nodes, {m} edges", n);
  let mut t = vec![[0, 0, 1]; n];
  for &(u, v) in edges {
    assert!(u.max(v) < n, "no such node: {}-{v}, n = {n}", u);
    for (a, b) in [(u, v), (v, u)] {
      t[a] = [t[a][0] ^ b as u32, t[a][1] + 1, 1];
    }
  }
  peel_leaves(t, root)
}

// A node is the xor of its neighbours, their number, and its
// size. The xor of one neighbour is that neighbour.
#[track_caller]
fn peel_leaves(
  mut t: Vec<[u32; 3]>,
  root: usize,
) -> Vec<(usize, usize, usize)> {
  let (n, mut edges) = (t.len(), Vec::with_capacity(t.len()));
  let entries: usize = t.iter().map(|x| x[1] as usize).sum();
  for i in (0..t.len()).rev() {
    let mut v = i;
    while v >= i && v != root && t[v][1] == 1 {
      let (p, size) = (t[v][0] as usize, t[v][2]);
      assert!(
        p < n && t[p][1] > 0,
        "not a tree: the lists disagree near node {}",
        v
      );
      let [xor, degree, sum] = t[p];
      t[p] = [xor ^ v as u32, degree - 1, sum + size];
      edges.push((v, p, size as usize));
      v = p;
    }
  }
  assert!(
    t[root] == [0, 0, n as u32],
    "not a tree: {} nodes, with {} list entries",
    n,
    entries
  );
  edges
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::trees::testing::*;

  #[test]
  fn agrees_with_the_paths_from_the_root() {
    for (adj, root) in samples() {
      let above = lineages(&adj, root);
      let mut done = vec![false; adj.len()];
      for (v, p, size) in bottom_up(&adj, root) {
        assert!(
          above[v].ends_with(&[p, v]) && !done[v] && !done[p]
        );
        let below = above.iter().filter(|a| a.contains(&v));
        assert_eq!(size, below.count());
        done[v] = true;
      }
      assert!((0..adj.len()).all(|v| done[v] == (v != root)));
    }
  }

  #[test]
  fn takes_a_long_path() {
    let want = (1..LONG).map(|v| (v - 1, v, v));
    assert!(
      bottom_up(long_path(), LONG - 1).into_iter().eq(want)
    );
  }

  #[test]
  fn an_empty_tree_has_no_edges() {
    assert_eq!(bottom_up(&[], 0), []);
  }

  #[test]
  #[should_panic(expected = "not a tree: 3 nodes, with 6")]
  fn a_cycle_is_refused() {
    bottom_up(&[vec![1, 2], vec![0, 2], vec![0, 1]], 0);
  }

  // Not on paper

  #[test]
  fn what_is_not_a_tree_is_refused() {
    let apart = vec![vec![], vec![2], vec![1]];
    let cycle = vec![vec![1, 2], vec![0, 2], vec![0, 1]];
    let parallel = vec![vec![1, 1], vec![0, 0]];
    let self_loop = vec![vec![1, 0, 0], vec![0]];
    let only_down = vec![vec![1], vec![2], vec![]];
    let only_up = vec![vec![], vec![0], vec![1]];
    for adj in
      [apart, cycle, parallel, self_loop, only_down, only_up]
    {
      let peel = || bottom_up(&adj, 0);
      let error = std::panic::catch_unwind(peel).unwrap_err();
      let message: &String = error.downcast_ref().unwrap();
      assert!(message.starts_with("not a tree: "));
    }
  }

  #[test]
  #[should_panic(expected = "no such node: 1, n = 1")]
  fn a_missing_root_is_named() {
    bottom_up(&[vec![]], 1);
  }

  #[test]
  fn edges_give_what_their_lists_give() {
    for (adj, root) in samples() {
      let got =
        bottom_up_edges(adj.len(), &edges_of(&adj), root);
      assert_eq!(got, bottom_up(&adj, root));
    }
    assert_eq!(bottom_up_edges(0, &[], 0), []);
  }

  #[test]
  #[should_panic(expected = "not a tree")]
  fn edges_with_a_cycle_are_refused() {
    bottom_up_edges(4, &[(1, 2), (2, 3), (3, 1)], 0);
  }
}
