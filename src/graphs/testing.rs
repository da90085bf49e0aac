//! Graphs and brute forces that this topic's tests share.

use crate::contest::rng::Rng;

pub type Edges = Vec<(usize, usize)>;
pub type Weighted = Vec<(usize, usize, i64)>;

/// Even 300,000 overflow 8 MB in a recursive search. The slow
/// profile goes to the stated limit.
pub const LONG: usize =
  if cfg!(debug_assertions) { 300_000 } else { 1_000_000 };

pub fn path(n: usize) -> Edges {
  (1..n).map(|v| (v - 1, v)).collect()
}

pub fn with_weight(edges: Edges, w: i64) -> Weighted {
  edges.into_iter().map(|(u, v)| (u, v, w)).collect()
}

/// From 1 to `max_n` nodes and up to `max_m` edges, with loops
/// and parallel edges.
pub fn random_graph(
  rng: &mut Rng,
  max_n: usize,
  max_m: usize,
) -> (usize, Edges) {
  let (n, m) = (1 + rng.below(max_n), rng.below(max_m + 1));
  (n, (0..m).map(|_| (rng.below(n), rng.below(n))).collect())
}

pub fn random_weighted(
  rng: &mut Rng,
  max_n: usize,
  max_m: usize,
  weights: std::ops::Range<i64>,
) -> (usize, Weighted) {
  let (n, edges) = random_graph(rng, max_n, max_m);
  let weigh =
    |(u, v)| (u, v, rng.range(weights.start, weights.end));
  (n, edges.into_iter().map(weigh).collect())
}

/// No loops or parallel edges, and any density.
pub fn random_simple(rng: &mut Rng, n: usize) -> Edges {
  let (mut edges, density) = (vec![], rng.float());
  for u in 0..n {
    for v in 0..u {
      if rng.float() < density {
        edges.push([(u, v), (v, u)][rng.below(2)]);
      }
    }
  }
  rng.shuffle(&mut edges);
  edges
}

pub fn both_ways(edges: &[(usize, usize)]) -> Edges {
  edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]).collect()
}

pub fn reachable(
  n: usize,
  edges: &[(usize, usize)],
  from: usize,
) -> Vec<bool> {
  let mut seen = vec![false; n];
  seen[from] = true;
  while let Some(e) =
    edges.iter().find(|e| seen[e.0] && !seen[e.1])
  {
    seen[e.1] = true;
  }
  seen
}

pub fn subsets(n: usize) -> impl Iterator<Item = Vec<bool>> {
  let bits = move |s| (0..n).map(move |i| s >> i & 1 == 1);
  (0..1u32 << n).map(move |s| bits(s).collect())
}

pub fn members(set: &[bool]) -> Vec<usize> {
  (0..set.len()).filter(|&i| set[i]).collect()
}

pub fn is_permutation(items: &[usize], n: usize) -> bool {
  let mut sorted = items.to_vec();
  sorted.sort_unstable();
  sorted.into_iter().eq(0..n)
}

pub fn cut_weight(edges: &Weighted, side: &[bool]) -> i64 {
  let cut = edges.iter().filter(|e| side[e.0] != side[e.1]);
  cut.map(|e| e.2).sum()
}

/// The value, each edge's flow, and the side of the source.
pub type Flow = (i64, Vec<i64>, Vec<bool>);

pub fn cut_capacity(edges: &Weighted, side: &[bool]) -> i64 {
  let out = edges.iter().filter(|e| side[e.0] && !side[e.1]);
  out.map(|e| e.2).sum()
}

/// A flow and a cut of one value prove each other optimal.
pub fn assert_maximum_flow(
  edges: &Weighted,
  (s, t): (usize, usize),
  (value, flow, side): &Flow,
) {
  let mut excess = vec![0; side.len()];
  (excess[s], excess[t]) = (*value as i128, -*value as i128);
  assert_eq!(flow.len(), edges.len());
  for (&(u, v, cap), &f) in edges.iter().zip(flow) {
    assert!((0..=cap).contains(&f));
    excess[u] -= f as i128;
    excess[v] += f as i128;
  }
  assert!(excess.iter().all(|&x| x == 0));
  assert!(side[s] && !side[t]);
  assert_eq!(cut_capacity(edges, side), *value);
}

/// The least cut, and of those the one nearest to `s`.
pub fn min_cut_by_listing(
  n: usize,
  edges: &Weighted,
  (s, t): (usize, usize),
) -> (i64, Vec<bool>) {
  let cuts = subsets(n).filter(|side| side[s] && !side[t]);
  cuts.map(|c| (cut_capacity(edges, &c), c)).min().unwrap()
}

/// Every subset of the nodes that is a clique, as a mask.
pub fn all_cliques(n: usize, edges: &Edges) -> Vec<u128> {
  let mut cliques = vec![0];
  for u in 0..n {
    let near = both_ways(edges).into_iter();
    let near = near.filter(|e| e.0 == u);
    let near = near.fold(0, |set, e| set | 1 << e.1);
    for i in 0..cliques.len() {
      if cliques[i] & !near == 0 {
        cliques.push(cliques[i] | 1 << u);
      }
    }
  }
  cliques
}

/// Distances by listing every simple path. They are `i64::MIN`
/// beyond a path that an edge closes into a negative cycle.
pub fn distances_by_listing_paths(
  n: usize,
  edges: &Weighted,
  from: usize,
) -> Vec<Option<i64>> {
  let plain: Edges = edges.iter().map(|e| (e.0, e.1)).collect();
  let mut best = vec![None; n];
  let mut paths = vec![vec![(from, 0)]];
  while let Some(path) = paths.pop() {
    let (u, d) = path[path.len() - 1];
    best[u] = Some(best[u].unwrap_or(d).min(d));
    for &(_, v, w) in edges.iter().filter(|e| e.0 == u) {
      match path.iter().find(|step| step.0 == v) {
        None => paths.push([&path[..], &[(v, d + w)]].concat()),
        Some(&(_, before)) if d + w < before => {
          for x in members(&reachable(n, &plain, v)) {
            best[x] = Some(i64::MIN);
          }
        }
        Some(_) => {}
      }
    }
  }
  best
}

/// Checks that parents lead back to `from` by shortest paths.
pub fn assert_shortest_path_tree(
  edges: &Weighted,
  from: usize,
  (dist, parent): &(Vec<Option<i64>>, Vec<usize>),
) {
  for mut v in 0..dist.len() {
    if dist[v].unwrap_or(i64::MIN) == i64::MIN {
      continue;
    }
    for _ in 0..dist.len() {
      if v != from {
        let u = parent[v];
        let w = dist[v].unwrap() - dist[u].unwrap();
        assert!(edges.contains(&(u, v, w)));
        v = u;
      }
    }
    assert_eq!(v, from);
  }
}

/// From (n, edges, s, t), the value of a flow that passed
/// `assert_maximum_flow`, and the side of its cut.
pub type CertifiedFlow =
  fn(usize, &Weighted, usize, usize) -> (i64, Vec<bool>);

pub fn assert_flows_match_every_cut(certified: CertifiedFlow) {
  let mut rng = Rng::new(1);
  for _ in 0..2000 {
    let (n, edges) = random_weighted(&mut rng, 7, 20, 0..5);
    let (s, t) = (rng.below(n), rng.below(n));
    if s != t {
      let want = min_cut_by_listing(n, &edges, (s, t));
      assert_eq!(certified(n, &edges, s, t), want);
    }
  }
}

pub fn assert_larger_flows_match_their_cuts(
  certified: CertifiedFlow,
) {
  let mut rng = Rng::new(2);
  for max in [2, 1 << 50].repeat(300) {
    let (n, edges) = random_weighted(&mut rng, 60, 400, 0..max);
    certified(n.max(2), &edges, 0, 1);
  }
}

pub fn assert_capacities_may_sum_past_i64(
  certified: CertifiedFlow,
) {
  let mut rng = Rng::new(5);
  for _ in 0..500 {
    let (n, mut edges) = random_weighted(&mut rng, 8, 20, 0..9);
    edges.iter_mut().for_each(|e| e.0 += n * rng.below(2));
    edges.iter_mut().for_each(|e| e.1 += n * rng.below(2));
    for v in (0..n).chain(0..n) {
      edges.push((2 * n, v, i64::MAX));
      edges.push((n + v, 2 * n + 1, i64::MAX));
    }
    certified(2 * n + 2, &edges, 2 * n, 2 * n + 1);
  }
}
