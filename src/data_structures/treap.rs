//! Implicit: a sequence is a handle (0 if empty), used up by
//! `split` and `merge`. Closures as in `lazy_segment_tree`.
//! After `reverse`, folds need `op` to commute. Against hacks,
//! give `empty` a random rank.
//!
//! Time: O(log n) expected; 1 s for 2·10⁶ calls
//!
//! ```
//! # use martini::data_structures::treap::*;
//! # let (op, compose) = (|x: i64, y| x + y, |f: i64, g| f + g);
//! # let apply = |x: i64, f: i64, len: usize| x + f * len as i64;
//! let (mut t, mut s) = (Treap::new(0, op, apply, compose), 0);
//! for x in [3, 1, 4] { let u = t.leaf(x); s = t.merge(s, u); }
//! let (a, b) = t.split(s, 1); t.reverse(b); // [3], [4, 1]
//! # assert_eq!((t.fold(a), t.fold(b)), (3, 5));
//! # let (c, _) = t.split(b, 1); assert_eq!(t.fold(c), 4);
//! ```

#[derive(Clone, Copy)]
struct TreapNode<T, U> {
  kids: [u32; 2],
  len: u32,
  rank: u32,
  item: T,
  all: T,
  tag: Option<U>,
  flip: bool,
}

#[derive(Clone)]
pub struct Treap<T, U, F, G, H> {
  t: Vec<TreapNode<T, U>>,
  op: F,
  apply: G,
  compose: H,
}

impl<T: Copy, U: Copy, F, G, H> Treap<T, U, F, G, H>
where
  F: Fn(T, T) -> T,
  G: Fn(T, U, usize) -> T,
  H: Fn(U, U) -> U,
{
  pub fn new(id: T, op: F, apply: G, compose: H) -> Self {
    let empty = TreapNode {
      kids: [0; 2],
      len: 0,
      rank: 0,
      item: id,
      all: id,
      tag: None,
      flip: false,
    };
    Treap { t: vec![empty], op, apply, compose }
  }

  pub fn leaf(&mut self, x: T) -> usize {
    let (u, t) = (self.t.len(), &mut self.t);
    let rank = (!t[u - 1].rank).wrapping_mul(2891336451);
    t.push(TreapNode { rank, item: x, all: x, len: 1, ..t[0] });
    u
  }

  pub fn len(&self, u: usize) -> usize {
    self.t[u].len as usize
  }

  pub fn fold(&self, u: usize) -> T {
    self.t[u].all
  }

  pub fn reverse(&mut self, u: usize) {
    self.t[u].flip ^= u > 0;
  }

  pub fn update(&mut self, u: usize, f: U) {
    if let x @ TreapNode { len: 1.., .. } = &mut self.t[u] {
      x.item = (self.apply)(x.item, f, 1);
      x.all = (self.apply)(x.all, f, x.len as usize);
      x.tag = x.tag.map(|e| (self.compose)(e, f)).or(Some(f));
    }
  }

  fn open(&mut self, u: usize) -> (usize, usize) {
    let [mut a, mut b] = self.t[u].kids.map(|v| v as usize);
    if std::mem::take(&mut self.t[u].flip) {
      (a, b) = (b, a);
      self.reverse(a);
      self.reverse(b);
    }
    if let Some(f) = self.t[u].tag.take() {
      self.update(a, f);
      self.update(b, f);
    }
    (a, b)
  }

  fn close(&mut self, a: usize, u: usize, b: usize) -> usize {
    let (t, op) = (&mut self.t[..], &self.op);
    t[u].kids = [a as u32, b as u32];
    t[u].len = t[a].len + 1 + t[b].len;
    t[u].all = op(op(t[a].all, t[u].item), t[b].all);
    u
  }

  pub fn split(
    &mut self,
    u: usize,
    k: usize,
  ) -> (usize, usize) {
    if k == 0 || k >= self.len(u) {
      return if k == 0 { (0, u) } else { (u, 0) };
    }
    let (a, b) = self.open(u);
    if k <= self.len(a) {
      let (l, r) = self.split(a, k);
      return (l, self.close(r, u, b));
    }
    let (l, r) = self.split(b, k - self.len(a) - 1);
    (self.close(a, u, l), r)
  }

  pub fn merge(&mut self, u: usize, v: usize) -> usize {
    if u == 0 || v == 0 {
      return u + v;
    }
    if self.t[u].rank > self.t[v].rank {
      let (a, b) = self.open(u);
      let b = self.merge(b, v);
      return self.close(a, u, b);
    }
    let (a, b) = self.open(v);
    let a = self.merge(u, a);
    self.close(a, v, b)
  }

  pub fn list(&mut self, u: usize, out: &mut Vec<T>) {
    if u > 0 {
      let (a, b) = self.open(u);
      self.list(a, out);
      out.push(self.t[u].item);
      self.list(b, out);
      self.close(a, u, b);
    }
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::data_structures::testing::*;

  #[test]
  fn keeps_the_order_though_nothing_commutes() {
    let mut rng = Rng::new(1);
    let (id, op, apply) =
      (Word::EMPTY, Word::join, Word::mapped);
    let mut t = Treap::new(id, op, apply, one_after_another);
    for n in 0..=40 {
      let (mut a, mut s) = (random_items(&mut rng, n), 0);
      for &x in &a {
        let u = t.leaf(Word::of(&[x]));
        s = t.merge(s, u);
      }
      for _ in 0..200 {
        let (l, r) = random_range(&mut rng, n);
        let (rest, z) = t.split(s, r);
        let (x, y) = t.split(rest, l);
        assert_eq!(t.fold(y), Word::of(&a[l..r]));
        assert_eq!(t.len(y), r - l);
        let map = random_map(&mut rng);
        t.update(y, map);
        map_all(&mut a[l..r], map);
        let rest = t.merge(x, z);
        s = t.merge(y, rest);
        a[..r].rotate_left(l);
        assert_eq!(t.fold(s), Word::of(&a));
      }
      assert_eq!(t.split(s, n + 1), (s, 0));
    }
  }

  #[test]
  fn reversals_agree_with_a_plain_array() {
    let mut rng = Rng::new(2);
    let add = |x: i64, y| x + y;
    let apply = |x, f: i64, len| x + f * len as i64;
    let mut t = Treap::new(0, add, apply, add);
    let (mut a, mut s) = (vec![], 0);
    for _ in 0..5000 {
      let (l, r) = random_range(&mut rng, a.len());
      let (rest, z) = t.split(s, r);
      let (x, mut y) = t.split(rest, l);
      assert_eq!(t.fold(y), a[l..r].iter().sum());
      let f = rng.range(-99, 99);
      t.reverse(y);
      t.update(y, f);
      a[l..r].reverse();
      a[l..r].iter_mut().for_each(|x| *x += f);
      if rng.below(30) == 0 || a.len() < l + 2 {
        let u = t.leaf(f);
        y = t.merge(y, u);
        a.insert(r, f);
      }
      let rest = t.merge(x, y);
      s = t.merge(rest, z);
      if rng.below(50) == 0 {
        let mut items = vec![];
        t.list(s, &mut items);
        assert_eq!(items, a);
      }
    }
  }

  #[test]
  fn stays_shallow_whichever_leaves_are_joined() {
    type Node = TreapNode<(), ()>;
    fn depth(t: &[Node], u: u32) -> u32 {
      let [a, b] = t[u as usize].kids;
      if u == 0 { 0 } else { 1 + depth(t, a).max(depth(t, b)) }
    }
    let n = 1 << 18;
    for step in [1, 7, 64, 1000, 1024] {
      let mut t =
        Treap::new((), |_, _| (), |_, _, _| (), |_, _| ());
      let leaves: Vec<_> = (0..n).map(|_| t.leaf(())).collect();
      let some = leaves.into_iter().step_by(step);
      let s = some.fold(0, |s, u| t.merge(s, u));
      assert!(
        depth(&t.t, s as u32) <= 3 * (n / step).ilog2() + 3
      );
    }
  }
}
