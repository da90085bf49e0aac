//! A maximum matching of an undirected graph.
//!
//! Also: blossom; Edmonds, maximum matching
//!
//! Source: Edmonds, 1965
//!
//! Time: O(n) rounds of O(n² + m) at worst, but mostly a few of
//! O(m); 0.1 s for 10⁵ edges, on the worst graphs found
//!
//! ```
//! # use martini::graphs::general_matching::*;
//! assert_eq!(general_matching(3, &[(2, 1)]), [(1, 2)]);
//! ```

#[track_caller]
pub fn general_matching(
  n: usize,
  edges: &[(usize, usize)],
) -> Vec<(usize, usize)> {
  let mut adj = vec![vec![]; n];
  for &(u, v) in edges {
    assert!(u.max(v) < n, "no such node: {}-{v}, n = {n}", u);
    adj[u].push(v);
    adj[v].push(u);
  }
  let mut mate = vec![n; n + 1]; // n is no node
  while grow_blossom_forest(&adj, &mut mate) {}
  (0..n).zip(mate).filter(|&(u, v)| u < v && v < n).collect()
}

/// Grows a tree from every free node at once, so that no node
/// is searched twice. Two trees that touch augment the matching
/// and then rest. Tells whether any did.
fn grow_blossom_forest(
  adj: &[Vec<usize>],
  mate: &mut [usize],
) -> bool {
  fn find(base: &mut [usize], mut x: usize) -> usize {
    while base[x] != x {
      (base[x], x) = (base[base[x]], base[base[x]]);
    }
    x
  }
  let (n, mut grew) = (adj.len(), false);
  let (mut root, mut link) = (vec![n; n], vec![n; n + 1]);
  let mut base: Vec<_> = (0..=n).collect();
  let (mut mark, mut time) = (vec![0u64; n + 1], 0);
  let mut even = vec![false; n];
  let mut queue = std::collections::VecDeque::new();
  for u in (0..n).filter(|&u| mate[u] == n) {
    (root[u], even[u]) = (u, true);
    queue.push_back(u);
  }
  while let Some(u) = queue.pop_front() {
    if mate[root[u]] < n {
      continue;
    }
    for &v in &adj[u] {
      if root[v] == n {
        let w = mate[v];
        (root[v], link[v]) = (root[u], u);
        (root[w], even[w]) = (root[u], true);
        queue.push_back(w);
      } else if even[v] && root[v] == root[u] {
        // Shrink the cycle to a, where the two paths meet
        let [mut a, mut b] = [u, v].map(|x| find(&mut base, x));
        time += 1;
        while a == n || mark[a] != time {
          mark[a] = time;
          (a, b) = (b, find(&mut base, link[mate[a]]));
        }
        for (mut x, mut y) in [(u, v), (v, u)] {
          while find(&mut base, x) != a {
            (link[x], y) = (y, mate[x]);
            if !even[y] {
              (even[y], base[y], base[x]) = (true, a, a);
              queue.push_back(y);
            }
            x = link[y];
          }
        }
      } else if even[v] && mate[root[v]] == n {
        for (x, y) in [(u, v), (v, u)] {
          let mut w = std::mem::replace(&mut mate[x], y);
          while w != n {
            mate[w] = link[w];
            w = std::mem::replace(&mut mate[link[w]], w);
          }
        }
        grew = true;
        break;
      }
    }
  }
  grew
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::graphs::testing::*;

  fn checked_size(n: usize, edges: &Edges) -> usize {
    let pairs = general_matching(n, edges);
    let mut mate = vec![n; n];
    for &(u, v) in &pairs {
      assert!(u < v && mate[u] == n && mate[v] == n);
      (mate[u], mate[v]) = (v, u);
    }
    let mut is_edge = vec![false; n];
    for &(u, v) in edges.iter().filter(|e| mate[e.0] == e.1) {
      is_edge[u.min(v)] = true;
    }
    assert!(pairs.iter().all(|&(u, _)| is_edge[u]));
    pairs.len()
  }

  fn largest(edges: &[(usize, usize)], used: u32) -> usize {
    let [(u, v), rest @ ..] = edges else { return 0 };
    let (ends, without) =
      (1 << u | 1 << v, largest(rest, used));
    if u == v || used & ends != 0 {
      return without;
    }
    without.max(1 + largest(rest, used | ends))
  }

  #[test]
  fn agrees_with_trying_every_matching() {
    let mut rng = Rng::new(1);
    assert_eq!(general_matching(0, &[]), []);
    for _ in 0..4000 {
      let (n, edges) = random_graph(&mut rng, 12, 20);
      assert_eq!(checked_size(n, &edges), largest(&edges, 0));
    }
  }

  /// Twice the largest matching is the rank of a random Tutte
  /// matrix.
  fn tutte_rank(
    rng: &mut Rng,
    n: usize,
    edges: &Edges,
  ) -> usize {
    const P: i64 = 2_147_483_647;
    let mut rows = vec![vec![0; n]; n];
    for &(u, v) in edges.iter().filter(|e| e.0 != e.1) {
      rows[u][v] = rng.range(1, P);
      rows[v][u] = -rows[u][v];
    }
    let mut rank = 0;
    while let Some(top) = rows.pop() {
      let Some(j) = top.iter().position(|&x| x != 0) else {
        continue;
      };
      rank += 1;
      for row in rows.iter_mut().filter(|row| row[j] != 0) {
        let k = row[j];
        for (x, y) in row.iter_mut().zip(&top) {
          *x = (*x * top[j] - k * y) % P;
        }
      }
    }
    rank
  }

  #[test]
  fn agrees_with_the_tutte_matrix_where_searches_fail() {
    let mut rng = Rng::new(3);
    for _ in 0..1500 {
      let (n, edges) = random_graph(&mut rng, 50, 70);
      let rank = tutte_rank(&mut rng, n, &edges);
      assert_eq!(2 * checked_size(n, &edges), rank);
    }
  }

  #[test]
  fn finds_a_hidden_perfect_matching() {
    let mut rng = Rng::new(2);
    for _ in 0..3000 {
      let n = 2 + 2 * rng.below(40);
      let mut nodes: Vec<_> = (0..n).collect();
      rng.shuffle(&mut nodes);
      let mut edges: Edges =
        (0..n).map(|_| (rng.below(n), rng.below(n))).collect();
      edges.extend(nodes.chunks(2).map(|p| (p[0], p[1])));
      assert_eq!(checked_size(n, &edges), n / 2);
    }
  }

  #[test]
  fn shrinks_a_long_odd_cycle() {
    let mut edges = path(LONG + 1);
    edges.push((LONG, 0));
    assert_eq!(
      general_matching(LONG + 1, &edges).len(),
      LONG / 2
    );
  }

  #[test]
  fn does_not_search_a_failed_tree_again() {
    // 10¹⁰ steps if each leaf of the hub walks the whole path
    let n = 100_001;
    let mut edges = path(n + 1);
    edges.push((1, n));
    edges.extend((n + 1..2 * n).map(|leaf| (leaf, 0)));
    assert_eq!(
      general_matching(2 * n, &edges).len(),
      n / 2 + 1
    );
  }

  // Not on paper

  #[test]
  fn many_roots_may_meet_one_hub() {
    let k = 20_000;
    let mut edges = vec![(0, 1)];
    for i in 0..k {
      let [pair, root] = [2 + 2 * i, 2 + 2 * k + i];
      edges.extend([(pair, pair + 1), (1, pair), (root, 0)]);
      edges.extend([(root, pair), (pair + 1, root + k)]);
    }
    assert_eq!(checked_size(2 + 4 * k, &edges), 1 + 2 * k);
  }

  #[test]
  #[should_panic(expected = "no such node: 0-2, n = 2")]
  fn a_missing_node_is_named() {
    general_matching(2, &[(0, 2)]);
  }
}
