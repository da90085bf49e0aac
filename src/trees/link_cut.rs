//! A forest with node values, at first without edges. `path`
//! folds them from u to v with `op`, which is associative with
//! identity `e` and need not commute, or gives `None` between
//! trees. `link` and `cut` tell whether they could. For values
//! on edges, make each edge a node. Needs n below 2³².
//!
//! Also: ; link-cut tree, LCT, dynamic trees, splay
//!
//! Source: Sleator and Tarjan, 1985
//!
//! Time: O(log n) amortised; 1 s for 6·10⁵ calls
//!
//! ```
//! # use martini::trees::link_cut::*;
//! let mut t = LinkCut::new(&[5, 7, 9], 0, |a, b| a + b);
//! assert!(t.link(0, 2) && t.path(2, 0) == Some(14));
//! ```

use crate::trees::bottom_up::*;

#[derive(Clone)]
struct LinkCutNode<T> {
  kid: [u32; 2], // a splay tree for each path, by depth
  up: u32,       // at a splay root: the node above the path
  flip: bool,    // `kid` and `sum` are yet to be reversed
  value: T,
  sum: [T; 2], // left to right, and right to left
}

#[derive(Clone)]
pub struct LinkCut<T, F> {
  t: Vec<LinkCutNode<T>>,
  nil: usize,
  op: F,
}

impl<T: Copy, F: Fn(T, T) -> T> LinkCut<T, F> {
  pub fn new(values: &[T], e: T, op: F) -> Self {
    let nil = values.len();
    let node = |value: T| LinkCutNode {
      kid: [nil as u32; 2],
      up: nil as u32,
      flip: false,
      value,
      sum: [value; 2],
    };
    let t =
      values.iter().copied().chain([e]).map(node).collect();
    LinkCut { t, nil, op }
  }

  /// Starts as the tree of these n - 1 edges, in O(n).
  #[track_caller]
  pub fn from_edges(
    values: &[T],
    edges: &[(usize, usize)],
    e: T,
    op: F,
  ) -> Self {
    let mut forest = Self::new(values, e, op);
    for (v, p, _) in bottom_up_edges(values.len(), edges, 0) {
      forest.t[v].up = p as u32;
    }
    forest
  }

  fn up(&self, x: usize) -> usize {
    self.t[x].up as usize
  }

  fn has_kid(&self, p: usize, x: usize) -> bool {
    let [a, b] = self.t[p].kid;
    (a == x as u32) | (b == x as u32)
  }

  fn side(&self, p: usize, x: usize) -> usize {
    (self.t[p].kid[1] == x as u32) as usize
  }

  // The sum of x is left stale
  #[inline(always)]
  fn push(&mut self, x: usize) {
    let node = &mut self.t[x];
    if std::mem::take(&mut node.flip) {
      node.kid.swap(0, 1);
      for k in node.kid {
        self.t[k as usize].flip ^= true;
      }
    }
  }

  #[inline(always)]
  fn pull(&mut self, x: usize) {
    let (t, op) = (&mut self.t, &self.op);
    let sum = |side: usize, backwards: bool| {
      let kid = &t[t[x].kid[side] as usize];
      kid.sum[(kid.flip ^ backwards) as usize]
    };
    t[x].sum = [
      op(op(sum(0, false), t[x].value), sum(1, false)),
      op(op(sum(1, true), t[x].value), sum(0, true)),
    ];
  }

  // Lifts x over its parent p. The sum of x is left stale,
  // and so is the pointer to p from above.
  #[inline(always)]
  fn rotate(&mut self, x: usize, p: usize) {
    let (d, t) = (self.side(p, x), &mut self.t);
    let moved =
      std::mem::replace(&mut t[x].kid[1 - d], p as u32);
    (t[p].kid[d], t[moved as usize].up) = (moved, p as u32);
    (t[x].up, t[p].up) = (t[p].up, x as u32);
    self.pull(p);
  }

  // The sum of x is left stale
  fn splay(&mut self, x: usize) {
    let mut was = x; // what the parent of x takes for its kid
    while self.has_kid(self.up(x), was) {
      let p = self.up(x);
      let (g, d) = (self.up(p), self.side(p, was));
      self.t[p].kid[d] = x as u32;
      was = if self.has_kid(g, p) { g } else { p };
      self.push(was);
      self.push(p);
      self.push(x);
      if was == p {
        return self.rotate(x, p);
      } else if self.side(g, p) == self.side(p, x) {
        self.rotate(p, g);
        self.rotate(x, p);
      } else {
        let e = self.side(g, p);
        self.rotate(x, p);
        self.t[g].kid[e] = x as u32;
        self.rotate(x, g);
      }
    }
    self.push(x);
  }

  #[track_caller]
  fn check(&self, x: usize) {
    assert!(
      x < self.nil,
      "no such node: {x}, n = {}",
      self.nil
    );
  }

  // The path from the root to x becomes x's splay tree. Gives
  // the node where it leaves the root's earlier path.
  #[track_caller]
  fn access(&mut self, x: usize) -> usize {
    self.check(x);
    self.splay(x);
    self.t[x].kid[1] = self.nil as u32;
    let mut p = x;
    while self.up(x) != self.nil {
      p = self.up(x);
      self.splay(p);
      self.t[p].kid[1] = x as u32;
      self.rotate(x, p);
    }
    self.pull(x);
    p
  }

  #[track_caller]
  pub fn connected(&mut self, u: usize, v: usize) -> bool {
    // Leaves u as the root, and the path in v's splay tree
    self.access(u);
    self.t[u].flip = true;
    self.access(v);
    u == v || self.up(u) != self.nil
  }

  #[track_caller]
  pub fn path(&mut self, u: usize, v: usize) -> Option<T> {
    self.connected(u, v).then_some(self.t[v].sum[0])
  }

  #[track_caller]
  pub fn link(&mut self, u: usize, v: usize) -> bool {
    let apart = !self.connected(u, v);
    if apart {
      self.t[u].up = v as u32;
    }
    apart
  }

  #[track_caller]
  pub fn cut(&mut self, u: usize, v: usize) -> bool {
    self.connected(u, v);
    let (nil, t) = (self.nil as u32, &mut self.t);
    let edge = t[v].kid[0] == u as u32 && t[u].kid == [nil; 2];
    if edge {
      (t[u].up, t[v].kid[0]) = (nil, nil);
      self.pull(v);
    }
    edge
  }

  /// The lowest common ancestor of u and v under `root`, if
  /// all three are in one tree.
  #[track_caller]
  pub fn lca(
    &mut self,
    root: usize,
    u: usize,
    v: usize,
  ) -> Option<usize> {
    let joined = self.connected(root, u);
    let fork = self.access(v);
    (joined && (u == v || self.up(u) != self.nil))
      .then_some(fork)
  }

  #[track_caller]
  pub fn get(&self, v: usize) -> T {
    self.check(v);
    self.t[v].value
  }

  #[track_caller]
  pub fn set(&mut self, v: usize, value: T) {
    self.check(v);
    self.splay(v);
    self.t[v].value = value;
    self.pull(v);
  }
}

impl<T: std::fmt::Debug, F> std::fmt::Debug for LinkCut<T, F> {
  fn fmt(
    &self,
    f: &mut std::fmt::Formatter,
  ) -> std::fmt::Result {
    let nodes = self.t[..self.nil].iter();
    let values: Vec<&T> = nodes.map(|x| &x.value).collect();
    f.debug_struct("LinkCut")
      .field("values", &values)
      .finish_non_exhaustive()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::trees::testing::*;

  fn sums(a: &[i64]) -> LinkCut<i64, fn(i64, i64) -> i64> {
    LinkCut::new(a, 0, |x, y| x + y)
  }

  #[test]
  fn agrees_with_searching_the_forest() {
    let mut rng = Rng::new(1);
    for n in (1..=30).chain([100]) {
      let (mut adj, mut a) = (vec![vec![]; n], vec![1; n]);
      let mut t = sums(&a);
      for _ in 0..4000 {
        let (u, mut v) = (rng.below(n), rng.below(n));
        if rng.below(4) == 0 && !adj[u].is_empty() {
          v = adj[u][rng.below(adj[u].len())];
        }
        let path = walk(&adj, u, v);
        match rng.below(5) {
          0 | 1 => {
            assert_eq!(t.link(u, v), path.is_empty());
            if path.is_empty() {
              adj[u].push(v);
              adj[v].push(u);
            }
          }
          2 => {
            assert_eq!(t.cut(u, v), path.len() == 2);
            adj[u].retain(|&w| w != v);
            adj[v].retain(|&w| w != u);
          }
          3 => {
            a[u] = rng.range(-1 << 50, 1 << 50);
            t.set(u, a[u]);
          }
          _ => {
            let want =
              path.iter().map(|&w| a[w]).reduce(|x, y| x + y);
            assert_eq!(t.path(u, v), want);
          }
        }
      }
    }
  }

  #[test]
  fn takes_a_long_path() {
    let mut t = sums(&vec![1; LONG]);
    assert!((1..LONG).all(|v| t.link(v - 1, v)));
    // Quadratic if splaying only rotates to the root
    for v in (0..LONG).step_by(50) {
      assert_eq!(t.path(0, v), Some(v as i64 + 1));
    }
    assert!(t.cut(9, 10) && t.path(0, LONG - 1).is_none());
    assert!(t.link(0, LONG - 1));
    assert_eq!(t.path(9, 10), Some(LONG as i64));
  }

  #[test]
  #[should_panic(expected = "no such node: 2, n = 2")]
  fn a_node_past_the_end_is_refused() {
    sums(&[1, 2]).link(1, 2);
  }

  // Not on paper

  #[test]
  fn debug_shows_the_values() {
    let text = format!("{:?}", sums(&[1, 2]).clone());
    assert_eq!(text, "LinkCut { values: [1, 2], .. }");
  }

  #[test]
  fn folds_in_order_and_finds_common_ancestors() {
    let mut rng = Rng::new(2);
    for (mut adj, _) in samples().into_iter().step_by(3) {
      let n = adj.len();
      let mut a: Vec<_> =
        (0..n).map(|_| affine(&mut rng)).collect();
      let mut t = LinkCut::from_edges(
        &a,
        &edges_of(&adj),
        (1, 0),
        compose,
      );
      for _ in 0..100 {
        let [root, u, v] = [0; 3].map(|_| rng.below(n));
        let path = walk(&adj, u, v);
        let want = path.iter().map(|&w| a[w]).reduce(compose);
        assert_eq!((t.path(u, v), t.get(u)), (want, a[u]));
        let [x, y] = [u, v].map(|w| walk(&adj, root, w));
        let joined = !x.is_empty() && !y.is_empty();
        let want = joined.then(|| last_shared(&x, &y));
        assert_eq!(t.lca(root, u, v), want);
        let w = rng.below(n);
        a[w] = affine(&mut rng);
        t.set(w, a[w]);
        if path.is_empty() {
          assert!(t.link(u, v));
          adj[u].push(v);
          adj[v].push(u);
        } else if u != v && rng.below(3) == 0 {
          assert!(t.cut(u, path[1]));
          adj[u].retain(|&w| w != path[1]);
          adj[path[1]].retain(|&w| w != u);
        }
      }
    }
  }
}
