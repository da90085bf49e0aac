//! Trees that the tests share, and walks by brute force.

use crate::contest::rng::Rng;
pub use crate::graphs::testing::LONG;

pub type Adj = Vec<Vec<usize>>;

/// Paths, stars, binary and random trees of 1 to 40 nodes, with
/// shuffled labels and lists, each with a random root.
pub fn samples() -> Vec<(Adj, usize)> {
  let mut rng = Rng::new(1);
  let mut all = vec![];
  for n in 1..=40 {
    for shape in 0..7 {
      let mut label: Vec<_> = (0..n).collect();
      rng.shuffle(&mut label);
      let mut adj = vec![vec![]; n];
      for v in 1..n {
        let near = v - 1 - rng.below(v.min(3));
        let shapes = [v - 1, 0, (v - 1) / 2, near];
        let p = *shapes.get(shape).unwrap_or(&rng.below(v));
        adj[label[v]].push(label[p]);
        adj[label[p]].push(label[v]);
      }
      adj.iter_mut().for_each(|list| rng.shuffle(list));
      all.push((adj, rng.below(n)));
    }
  }
  all
}

/// The path 0, 1, ... of `LONG` nodes.
pub fn long_path() -> &'static Adj {
  static PATH: std::sync::OnceLock<Adj> =
    std::sync::OnceLock::new();
  let sides = |v: usize| {
    let both = [v.wrapping_sub(1), v + 1];
    both.iter().copied().filter(|&u| u < LONG).collect()
  };
  PATH.get_or_init(|| (0..LONG).map(sides).collect())
}

/// The nodes from `u` to `v` in a forest, if they are joined.
pub fn walk(adj: &Adj, u: usize, v: usize) -> Vec<usize> {
  fn extend(
    adj: &Adj,
    path: &mut Vec<usize>,
    to: usize,
  ) -> bool {
    let u = path[path.len() - 1];
    let from = path[path.len().saturating_sub(2)];
    let found = u == to
      || adj[u].iter().filter(|&&v| v != from).any(|&v| {
        path.push(v);
        extend(adj, path, to)
      });
    if !found {
      path.pop();
    }
    found
  }
  let mut path = vec![u];
  extend(adj, &mut path, v);
  path
}

/// For each node, the nodes from `root` down to it.
pub fn lineages(adj: &Adj, root: usize) -> Adj {
  (0..adj.len()).map(|v| walk(adj, root, v)).collect()
}

/// The last node that two lineages share.
pub fn last_shared(a: &[usize], b: &[usize]) -> usize {
  *a.iter().zip(b).rfind(|(x, y)| x == y).unwrap().0
}

/// Each edge once, some upwards and some downwards.
pub fn edges_of(adj: &Adj) -> Vec<(usize, usize)> {
  let from = |u: usize| adj[u].iter().map(move |&v| (u, v));
  (0..adj.len()).flat_map(from).filter(|(u, v)| u < v).collect()
}

/// The edges of the path 0, 1, ... and of the star around 0.
pub fn path_and_star(n: usize) -> [Vec<(usize, usize)>; 2] {
  [1, 0].map(|k| (1..n).map(|v| (k * (v - 1), v)).collect())
}

/// The index of the edge between `u` and `v`.
pub fn edge_index(
  edges: &[(usize, usize)],
  u: usize,
  v: usize,
) -> usize {
  edges
    .iter()
    .position(|&e| e == (u, v) || e == (v, u))
    .unwrap()
}

/// A map x → ax + b modulo 2⁶⁴. These do not commute.
pub type Affine = (u64, u64);

/// Its a is odd, so that no product forgets a factor.
pub fn affine(rng: &mut Rng) -> Affine {
  (rng.next_u64() | 1, rng.next_u64())
}

/// The map that does `g`, then `f`.
pub fn compose(f: Affine, g: Affine) -> Affine {
  (
    f.0.wrapping_mul(g.0),
    f.0.wrapping_mul(g.1).wrapping_add(f.1),
  )
}
