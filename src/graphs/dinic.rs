//! Max flow: its value, which must fit `i64`, each edge's flow,
//! and the side of `s` in the minimum cut nearest to it. Give
//! an undirected edge both ways.
//!
//! Time: O(n²m), O(m√m) if capacities are 1; 0.3 s for a 150 ×
//! 150 grid
//!
//! ```
//! # use martini::graphs::dinic::*;
//! let (value, flow, side) = dinic(2, &[(0, 1, 5)], 0, 1);
//! assert_eq!((value, flow[0], side[1]), (5, 5, false));
//! ```

pub fn dinic(
  n: usize,
  edges: &[(usize, usize, i64)],
  s: usize,
  t: usize,
) -> (i64, Vec<i64>, Vec<bool>) {
  assert!(s != t, "source equals sink");
  let (mut adj, mut room) = (vec![vec![]; n], vec![]);
  for &(u, v, cap) in edges {
    assert!(cap >= 0, "negative capacity");
    adj[u].push([v as u32, room.len() as u32]);
    adj[v].push([u as u32, room.len() as u32 + 1]);
    room.extend([cap, 0]);
  }
  let wide = |a: &[u32; 2]| a.map(|x| x as usize);
  let mut value = 0;
  loop {
    // t comes after every level, so longer paths count too
    let (mut level, mut queue) = (vec![!0; n], vec![s]);
    let (before, mut i) = (value, 0);
    (level[s], level[t]) = (0, n);
    while let Some(&u) = queue.get(i) {
      for [v, e] in adj[u].iter().map(wide) {
        if level[v] > n && room[e] > 0 {
          level[v] = level[u] + 1;
          queue.push(v);
        }
      }
      i += 1;
    }
    // Back from t: a node, its arc, the least room so far
    let mut path = vec![(t, 0, i64::MAX)];
    let mut next = vec![0; n];
    while let Some(&(u, _, f)) = path.last() {
      if u == s {
        for (_, e, least) in &mut path[1..] {
          room[*e] += f;
          room[*e ^ 1] -= f;
          *least -= f;
        }
        path.retain(|step| step.2 > 0);
        value += f;
      } else if let Some(arc) = adj[u].get(next[u]) {
        let [v, e] = wide(arc);
        if level[v] < level[u] && room[e ^ 1] > 0 {
          path.push((v, e, f.min(room[e ^ 1])));
        } else {
          next[u] += 1;
        }
      } else {
        level[u] = !0;
        path.pop();
      }
    }
    if value == before {
      let flow = room.chunks(2).map(|r| r[1]).collect();
      let side = level.iter().map(|&l| l < n).collect();
      return (value, flow, side);
    }
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::graphs::testing::*;

  fn capacity(edges: &Weighted, side: &[bool]) -> i64 {
    let out = edges.iter().filter(|e| side[e.0] && !side[e.1]);
    out.map(|e| e.2).sum()
  }

  /// A flow and a cut of one value prove each other optimal.
  fn certified(
    n: usize,
    edges: &Weighted,
    s: usize,
    t: usize,
  ) -> (i64, Vec<bool>) {
    let (value, flow, side) = dinic(n, edges, s, t);
    let mut excess = vec![0; n];
    (excess[s], excess[t]) = (value, -value);
    assert_eq!(flow.len(), edges.len());
    for (&(u, v, cap), f) in edges.iter().zip(flow) {
      assert!((0..=cap).contains(&f));
      excess[u] -= f;
      excess[v] += f;
    }
    assert!(excess.iter().all(|&x| x == 0));
    assert!(side[s] && !side[t]);
    assert_eq!(capacity(edges, &side), value);
    (value, side)
  }

  #[test]
  fn agrees_with_trying_every_cut() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
      let (n, edges) = random_weighted(&mut rng, 7, 20, 0..5);
      let (s, t) = (rng.below(n), rng.below(n));
      if s != t {
        let cuts =
          subsets(n).filter(|side| side[s] && !side[t]);
        let want =
          cuts.map(|side| (capacity(&edges, &side), side));
        assert_eq!(
          Some(certified(n, &edges, s, t)),
          want.min()
        );
      }
    }
  }

  #[test]
  fn larger_flows_match_their_cuts() {
    let mut rng = Rng::new(2);
    for max in [2, 1 << 50].repeat(300) {
      let (n, edges) =
        random_weighted(&mut rng, 60, 400, 0..max);
      certified(n.max(2), &edges, 0, 1);
    }
  }

  #[test]
  fn sends_the_greatest_i64_down_a_long_path() {
    let edges = with_weight(path(LONG), i64::MAX);
    assert_eq!(
      certified(LONG, &edges, 0, LONG - 1).0,
      i64::MAX
    );
  }

  #[test]
  #[should_panic(expected = "source equals sink")]
  fn a_flow_to_the_source_is_refused() {
    dinic(1, &[], 0, 0);
  }

  #[test]
  #[should_panic(expected = "negative capacity")]
  fn a_negative_capacity_is_refused() {
    dinic(2, &[(0, 1, -1)], 0, 1);
  }
}
