//! `mo` for paths of a tree, both ends included.
//! `step(state, u, add, end)` adds or removes node u, at the end
//! of the query's second node if `end`, else of its first.
//!
//! Also: ; Mo's algorithm on trees, offline path queries
//!
//! Source: KACTL's idea
//!
//! Time: O(n√q) steps; 0.08 s for n = q = 5·10⁴
//!
//! ```
//! # use martini::data_structures::mo_tree::*;
//! # let adj = [vec![1, 2], vec![0], vec![0]];
//! let sizes = mo_tree(&adj, &[(1, 2)], 0, |n, _, add, _| {
//!   *n += if add { 1 } else { -1 } }, |n, _query| *n);
//! # assert_eq!(sizes, [3]);
//! ```

#[track_caller]
pub fn mo_tree<S, T>(
  adj: &[Vec<usize>],
  queries: &[(usize, usize)],
  mut state: S,
  step: impl Fn(&mut S, usize, bool, bool),
  answer: impl Fn(&mut S, usize) -> T,
) -> Vec<T> {
  // Nodes are renamed by preorder: a parent is less
  let (n, s) = (adj.len(), &mut state);
  let (mut at, mut node, mut up) = (vec![n; n], vec![], vec![]);
  let mut stack = vec![(0, 0); n.min(1)];
  while let Some((u, p)) = stack.pop() {
    if at[u] == n {
      at[u] = node.len();
      node.push(u);
      up.push(p);
      stack.extend(adj[u].iter().map(|&v| (v, at[u])));
    }
  }
  for &(u, v) in queries {
    assert!(
      u.max(v) < n && at[u].max(at[v]) < n,
      "no path from {} to {} in a tree of {} nodes",
      u,
      v,
      node.len()
    );
  }
  // Times of an Euler tour bound the distance between nodes
  let mut time = vec![0; n];
  for u in 1..node.len() {
    time[u] = time[up[u]] + 2 * (u - up[u]) - 1;
  }
  let root = (queries.len() as f64 / 3.0).sqrt() as u64;
  let mut order: Vec<_> = (0..queries.len()).collect();
  order.sort_by_cached_key(|&i| {
    let (u, v) = (at[queries[i].0], at[queries[i].1]);
    let block = time[u] as u64 * root / (2 * n as u64);
    (block, if block % 2 == 0 { v } else { !v })
  });
  let (mut ends, mut on) = ([0; 2], vec![false; n + 1]);
  let (mut down, mut out) = (vec![], vec![]);
  on[0] = true;
  node.iter().take(1).for_each(|&u| step(s, u, true, true));
  for i in order {
    for (end, goal) in
      [(false, queries[i].0), (true, queries[i].1)]
    {
      let (mut u, mut v) = (ends[end as usize], at[goal]);
      let mut go = |from: usize, to: usize| {
        let w = if on[to] { from } else { to };
        on[w] ^= true;
        step(s, node[w], on[w], end);
        to
      };
      while u != v {
        if u > v {
          u = go(u, up[u]);
        } else {
          down.push(v);
          v = up[v];
        }
      }
      ends[end as usize] = down.drain(..).rfold(u, go);
    }
    out.push((i, answer(s, i)));
  }
  out.sort_unstable_by_key(|p| p.0);
  out.into_iter().map(|p| p.1).collect()
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::graphs::testing::LONG;
  use std::collections::VecDeque;

  // Each node hangs from one of the `reach` before it
  fn tree(
    rng: &mut Rng,
    n: usize,
    reach: usize,
  ) -> Vec<Vec<usize>> {
    let (mut adj, mut name) =
      (vec![vec![]; n], (0..n).collect::<Vec<_>>());
    rng.shuffle(&mut name[..n.min(5000)]);
    for i in 1..n {
      let (u, v) =
        (name[i], name[i - 1 - rng.below(i.min(reach))]);
      adj[u].push(v);
      adj[v].push(u);
    }
    adj
  }

  fn pairs(
    rng: &mut Rng,
    n: usize,
    q: usize,
  ) -> Vec<(usize, usize)> {
    (0..q).map(|_| (rng.below(n), rng.below(n))).collect()
  }

  #[test]
  fn the_window_is_the_simple_path_of_each_query() {
    let mut rng = Rng::new(1);
    let step =
      |w: &mut VecDeque<_>, u, add, end| match (add, end) {
        (true, true) => w.push_back(u),
        (true, false) => w.push_front(u),
        (false, true) => assert_eq!(w.pop_back(), Some(u)),
        (false, false) => assert_eq!(w.pop_front(), Some(u)),
      };
    for (n, q) in (0..600).map(|i| (i / 20, i % 20)) {
      let adj = tree(&mut rng, n, 1 + q % 7);
      let queries = pairs(&mut rng, n, q * n.min(1));
      let path =
        |w: &mut VecDeque<_>, i| (i, Vec::from(w.clone()));
      let got =
        mo_tree(&adj, &queries, VecDeque::new(), step, path);
      assert_eq!(got.len(), queries.len());
      for (i, (j, p)) in got.into_iter().enumerate() {
        assert_eq!(
          (i, queries[i]),
          (j, (p[0], p[p.len() - 1]))
        );
        assert!(
          p.windows(2).all(|e| adj[e[0]].contains(&e[1]))
        );
        assert!(p.windows(3).all(|e| e[0] != e[2]));
      }
    }
  }

  #[test]
  fn takes_about_n_root_q_steps_even_on_a_long_path() {
    let mut rng = Rng::new(2);
    for (n, reach, root) in
      [(LONG, 1, 2), (5000, 1, 50), (5000, 3, 50)]
    {
      let adj = tree(&mut rng, n, reach);
      let queries = pairs(&mut rng, n, root * root);
      let steps = mo_tree(
        &adj,
        &queries,
        0,
        |s, _, _, _| *s += 1,
        |s, _| *s,
      );
      assert!(steps.iter().all(|&s| s < 4 * n * root));
    }
  }
}
