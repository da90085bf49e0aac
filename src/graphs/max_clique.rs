//! A largest clique of an undirected graph, for n ≤ 64·`W`. For
//! an independent set, give the complement.
//!
//! Also: independent set; maximum clique, MIS
//!
//! Source: Tomita and Seki, 2003
//!
//! Time: exponential, and O(n²) memory; 1 s for n = 170 if
//! random, 50 at worst
//!
//! ```
//! # use martini::graphs::max_clique::*;
//! assert_eq!(max_clique::<1>(3, &[(0, 2)]).len(), 2);
//! ```

#[track_caller]
pub fn max_clique<const W: usize>(
  n: usize,
  edges: &[(usize, usize)],
) -> Vec<usize> {
  assert!(n <= 64 * W, "W is too small: {}, n = {n}", W); // off paper
  let mut degree = vec![0; n];
  for &(u, v) in edges {
    assert!(u.max(v) < n, "no such node: {}-{v}, n = {n}", u); // off paper
    degree[u] += 1;
    degree[v] += 1;
  }
  let mut order: Vec<_> = (0..n).collect();
  order.sort_by_key(|&u| -degree[u]);
  let mut place = order.clone();
  place.sort_by_key(|&i| order[i]);
  let (mut adj, mut all) = (vec![[0; W]; n], [0u64; W]);
  for (u, v) in edges.iter().flat_map(|&e| [e, (e.1, e.0)]) {
    adj[place[u]][place[v] / 64] |= 1 << (place[v] % 64);
  }
  (0..n).for_each(|u| all[u / 64] |= 1 << (u % 64));
  let mut best: Vec<usize> = vec![];
  for u in 0..n {
    // A greedy clique lets the search prune from the start
    if best.iter().all(|&v| adj[u][v / 64] >> (v % 64) & 1 > 0)
    {
      best.push(u);
    }
  } // off paper
  // open[k]: the untried nodes that extend now[..k]
  let (mut now, mut open) = (vec![], vec![all]);
  let mut tries = vec![];
  loop {
    // Colour greedily: a clique has one node of each colour
    let (mut rest, mut bound) = (open[now.len()], now.len());
    while rest != [0; W] {
      let mut free = rest;
      bound += 1;
      for i in 0..W {
        while free[i] != 0 {
          let u = 64 * i + free[i].trailing_zeros() as usize;
          rest[i] ^= 1 << (u % 64);
          free[i] &= free[i] - 1;
          (0..W).for_each(|j| free[j] &= !adj[u][j]);
          if bound > best.len() {
            tries.push((bound, now.len(), u));
          }
        }
      }
    }
    let mut next = std::iter::from_fn(|| tries.pop());
    let Some((_, k, u)) = next.find(|t| t.0 > best.len())
    else {
      return best.iter().map(|&i| order[i]).collect();
    };
    now.truncate(k);
    open.truncate(k + 1);
    open[k][u / 64] ^= 1 << (u % 64);
    now.push(u);
    open.push(std::array::from_fn(|j| open[k][j] & adj[u][j]));
    if now.len() > best.len() {
      best.clone_from(&now);
    }
  }
}

// Not on paper

/// A largest set with no edge between two of its nodes, for
/// n ≤ 64·`W`. Loops are ignored.
#[track_caller]
pub fn max_independent_set<const W: usize>(
  n: usize,
  edges: &[(usize, usize)],
) -> Vec<usize> {
  assert!(n <= 64 * W, "W is too small: {}, n = {n}", W);
  let mut meet = vec![false; n * n];
  for &(u, v) in edges {
    assert!(u.max(v) < n, "no such node: {}-{v}, n = {n}", u);
    meet[u.max(v) * n + u.min(v)] = true;
  }
  let pairs = (0..n).flat_map(|u| (0..u).map(move |v| (u, v)));
  let apart: Vec<_> =
    pairs.filter(|&(u, v)| !meet[u * n + v]).collect();
  max_clique::<W>(n, &apart)
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::graphs::testing::*;

  fn check(n: usize, edges: &Edges) {
    let mut all = all_cliques(n, edges);
    let size =
      all.iter().map(|c| c.count_ones()).max().unwrap();
    all.retain(|c| c.count_ones() == size);
    let got = max_clique::<2>(n, edges);
    assert_eq!(got.len(), size as usize);
    assert!(all.contains(&got.iter().map(|u| 1 << u).sum()));
  }

  #[test]
  fn agrees_with_listing_every_clique() {
    let mut rng = Rng::new(1);
    check(0, &vec![]);
    for (max_n, max_m) in [(12, 90)]
      .repeat(1000)
      .into_iter()
      .chain([(128, 1500); 30])
    {
      let (n, edges) = random_graph(&mut rng, max_n, max_m);
      check(n, &edges);
    }
  }

  #[test]
  fn takes_all_of_the_largest_complete_graph() {
    let edges: Edges =
      (0..128 * 128).map(|i| (i / 128, i % 128)).collect();
    assert!(is_permutation(&max_clique::<2>(128, &edges), 128));
  }

  fn complete(n: usize) -> Edges {
    (0..n).flat_map(|u| (0..u).map(move |v| (u, v))).collect()
  }

  #[test]
  fn a_deep_search_needs_no_deep_stack() {
    // The hub of a large star misleads the greedy start
    let mut edges = complete(500);
    edges.extend((501..1024).map(|leaf| (500, leaf)));
    let search = move || max_clique::<16>(1024, &edges);
    let small = std::thread::Builder::new().stack_size(1 << 16);
    let clique = small.spawn(search).unwrap().join().unwrap();
    assert!(is_permutation(&clique, 500));
  }

  // Not on paper

  #[test]
  fn no_independent_set_is_larger() {
    let mut rng = Rng::new(2);
    assert!(max_independent_set::<2>(0, &[]).is_empty());
    for _ in 0..300 {
      let (n, edges) = random_graph(&mut rng, 8, 20);
      let sets = subsets(n).filter(|s| {
        edges.iter().all(|&(u, v)| u == v || !s[u] || !s[v])
      });
      let sets: Vec<_> = sets.map(|s| members(&s)).collect();
      let mut got = max_independent_set::<2>(n, &edges);
      got.sort();
      assert!(sets.contains(&got));
      assert!(sets.iter().all(|s| s.len() <= got.len()));
    }
  }

  #[test]
  #[should_panic(expected = "W is too small")]
  fn too_many_nodes_are_refused() {
    max_clique::<2>(129, &[]);
  }

  #[test]
  #[should_panic(expected = "no such node: 0-2, n = 2")]
  fn a_missing_node_is_named() {
    max_clique::<1>(2, &[(0, 2)]);
  }

  #[test]
  #[ignore = "slow"]
  fn takes_a_complete_graph_of_5000_nodes() {
    let clique = max_clique::<79>(5000, &complete(5000));
    assert!(is_permutation(&clique, 5000));
  }
}
