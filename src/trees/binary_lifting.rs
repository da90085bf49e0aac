//! Long walks where each node v leads to `next[v]`, in O(n)
//! memory. A step from v folds in `values[v]` on the right, by
//! an associative `op` with identity `id`. In a tree, let the
//! root lead to itself with the value `id`. Folds of up to n
//! steps, and of up to k or `limit`, must not overflow. Needs n
//! below 2³².
//!
//! Also: doubling; functional graph, jump pointers, kth
//! successor, kth ancestor, permutation power, rho, cycle
//! length
//!
//! Source: Myers, 1983
//!
//! Time: O(n), then O(log n + log k); 0.4 s for 2·10⁵ nodes and
//! folds
//!
//! ```
//! # use martini::trees::binary_lifting::*;
//! let (next, cost) = ([1, 2, 1], [5, 1, 2]);
//! let t = BinaryLifting::new(&next, &cost, 0, |a, b| a + b);
//! assert_eq!(t.fold(0, 4), (2, 9)); // the node, and the cost
//! assert_eq!(t.search(0, 99, |_, c| c < 9), (3, 1, 8));
//! assert_eq!(BinaryLifting::plain(&next).jump(0, 1 << 60), 2);
//! ```

#[derive(Clone, Copy, Debug)]
struct LiftingJump<T> {
  steps: u32,
  to: u32,
  fold: T,
}

// One node of each cycle is a root, and its long jump is a lap.
// Other long jumps have 2ᵏ - 1 steps, and never pass a root.
#[derive(Clone, Copy, Debug)]
struct LiftingNode<T> {
  short: LiftingJump<T>,
  long: LiftingJump<T>,
}

#[derive(Clone)]
pub struct BinaryLifting<T, F> {
  node: Vec<LiftingNode<T>>,
  rho: Vec<[u32; 2]>, // the steps to the cycle, and round it
  id: T,
  op: F,
}

impl<T: Copy, F: Fn(T, T) -> T> BinaryLifting<T, F> {
  #[track_caller]
  pub fn new(
    next: &[usize],
    values: &[T],
    id: T,
    op: F,
  ) -> Self {
    let (n, m) = (next.len(), values.len());
    assert!(n == m, "{} values for {n} nodes", m); // message off paper
    let mut node = Vec::with_capacity(n);
    for (&to, &fold) in next.iter().zip(values) {
      assert!(to < n, "no such node: {}, n = {n}", to); // off paper
      let short = LiftingJump { steps: 1, to: to as u32, fold };
      node.push(LiftingNode { short, long: short });
    }
    let (mut rho, mut seen) = (vec![[0; 2]; n], vec![false; n]);
    let mut trail = vec![];
    for mut end in 0..n {
      while !std::mem::replace(&mut seen[end], true) {
        trail.push(end);
        end = next[end];
      }
      if let Some(i) = trail.iter().position(|&v| v == end) {
        let steps = (trail.len() - i) as u32;
        trail[i..].iter().for_each(|&v| rho[v] = [0, steps]);
        let root = trail.pop().unwrap();
        let lap = trail[i..].iter().map(|&v| values[v]);
        let fold = lap.fold(values[root], &op);
        node[root].long =
          LiftingJump { steps, to: root as u32, fold };
      }
      while let Some(v) = trail.pop() {
        let p = next[v];
        if rho[v][1] == 0 {
          rho[v] = [rho[p][0] + 1, rho[p][1]];
        }
        let a = node[p].long;
        let b = node[a.to as usize].long;
        if a.steps == b.steps && a.to != b.to {
          let (steps, to) = (2 * a.steps + 1, b.to);
          let fold = op(op(values[v], a.fold), b.fold);
          node[v].long = LiftingJump { steps, to, fold };
        }
      }
    }
    BinaryLifting { node, rho, id, op }
  }

  /// Walks from `v` for at most `limit` steps, while `ok(node,
  /// fold)` holds after the step. Once false, it must stay
  /// false. Gives the steps taken, the node and the fold.
  #[track_caller]
  pub fn search(
    &self,
    v: usize,
    limit: u64,
    ok: impl Fn(usize, T) -> bool,
  ) -> (u64, usize, T) {
    let (n, op) = (self.node.len(), &self.op);
    assert!(v < n, "no such node: {}, n = {n}", v); // message off paper
    let advance =
      |at: &mut (u64, usize, T), steps: u64, to: u32, x: T| {
        let fold = (steps <= limit - at.0).then(|| op(at.2, x));
        let fold = fold.filter(|&fold| ok(to as usize, fold));
        fold
          .map(|fold| *at = (at.0 + steps, to as usize, fold))
          .is_some()
      };
    let mut at = (0, v, self.id);
    loop {
      let LiftingNode { short, long } = self.node[at.1];
      let (mut steps, mut x) = (long.steps as u64, long.fold);
      if long.to as usize == at.1 {
        // 1, 2, 4, ... laps, and then the same downwards
        let mut laps = vec![];
        while advance(&mut at, steps, long.to, x) {
          laps.push((steps, x));
          if steps > (limit - at.0) / 2 {
            break;
          }
          (steps, x) = (2 * steps, op(x, x));
        }
        for &(steps, x) in laps.iter().rev() {
          advance(&mut at, steps, long.to, x);
        }
      } else if advance(&mut at, steps, long.to, x) {
        continue;
      }
      if !advance(&mut at, 1, short.to, short.fold) {
        return at;
      }
    }
  }

  /// The node after `k` steps from `v`, and their fold.
  #[track_caller]
  pub fn fold(&self, v: usize, k: u64) -> (usize, T) {
    let (_, node, fold) = self.search(v, k, |_, _| true);
    (node, fold)
  }

  /// The steps from `v` to its cycle, and the cycle's length.
  #[track_caller]
  pub fn cycle(&self, v: usize) -> (usize, usize) {
    let n = self.rho.len(); // off paper
    assert!(v < n, "no such node: {}, n = {n}", v); // off paper
    (self.rho[v][0] as usize, self.rho[v][1] as usize)
  }

  /// The node after `k` steps from `v`, in O(log n).
  #[track_caller]
  pub fn jump(&self, mut v: usize, k: u64) -> usize {
    let (tail, lap) = self.cycle(v);
    let (tail, lap) = (tail as u64, lap as u64);
    let mut k =
      k.checked_sub(tail).map_or(k, |k| tail + k % lap) as u32;
    while k > 0 {
      let LiftingNode { short, long } = &self.node[v];
      let jump = if long.steps <= k && long.to as usize != v {
        long
      } else {
        short
      };
      (v, k) = (jump.to as usize, k - jump.steps);
    }
    v
  }
}

impl BinaryLifting<(), fn((), ())> {
  /// Without values.
  #[track_caller]
  pub fn plain(next: &[usize]) -> Self {
    Self::new(next, &vec![(); next.len()], (), |_, _| ())
  }
}

// Not on paper

/// Shows each node's next node and value.
impl<T: std::fmt::Debug, F> std::fmt::Debug
  for BinaryLifting<T, F>
{
  fn fmt(
    &self,
    f: &mut std::fmt::Formatter,
  ) -> std::fmt::Result {
    let steps =
      self.node.iter().map(|v| (v.short.to, &v.short.fold));
    f.debug_list().entries(steps).finish()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::trees::testing::*;

  #[test]
  fn agrees_with_walking_step_by_step() {
    let mut rng = Rng::new(1);
    for n in (0..160).map(|i| i % 40) {
      let reach = 1 + rng.below(n + 1) / (1 + rng.below(20));
      let next: Vec<_> = (0..n)
        .map(|v| (v + 1 + rng.below(reach)) % n)
        .collect();
      let values: Vec<_> =
        (0..n).map(|_| (affine(&mut rng), 1)).collect();
      let op = |a: (Affine, u64), b: (Affine, u64)| {
        (compose(a.0, b.0), a.1 + b.1)
      };
      let t =
        BinaryLifting::new(&next, &values, ((1, 0), 0), op);
      for v in (0..n).step_by(5) {
        let (mut at, mut fold, mut trail) =
          (v, ((1, 0), 0), vec![]);
        for k in 0..100 {
          assert_eq!(
            (t.fold(v, k), t.jump(v, k)),
            ((at, fold), at)
          );
          assert_eq!(
            t.search(v, 999, |_, x| x.1 <= k),
            (k, at, fold)
          );
          trail.push(at);
          (at, fold) = (next[at], op(fold, values[at]));
        }
        let again = |i: usize| {
          trail[i + 1..].iter().position(|&w| w == trail[i])
        };
        let cycle =
          (0..n).find_map(|i| Some((i, again(i)? + 1)));
        assert_eq!(Some(t.cycle(v)), cycle);
      }
    }
  }

  #[test]
  fn takes_the_longest_walk_on_a_long_tail_and_cycle() {
    let (n, lap) = (100_000, 60_000);
    let next: Vec<_> = (0..n)
      .map(|v| if v == 0 { lap - 1 } else { v - 1 })
      .collect();
    let t =
      BinaryLifting::new(&next, &vec![1u64; n], 0, |a, b| {
        a + b
      });
    let rest = (u64::MAX - n as u64) % lap as u64;
    let end = lap - 1 - rest as usize;
    assert_eq!(t.fold(n - 1, u64::MAX), (end, u64::MAX));
    assert_eq!(
      BinaryLifting::plain(&next).jump(n - 1, u64::MAX),
      end
    );
  }

  #[test]
  fn a_search_by_node_takes_few_jumps() {
    let next: Vec<_> =
      (0..5000).map(|v| v.max(1) - 1).collect();
    let t = BinaryLifting::plain(&next);
    for goal in (1..5000).step_by(97) {
      let calls = std::cell::Cell::new(0);
      let ok =
        |v, _| calls.replace(calls.get() + 1) < 60 && v >= goal;
      assert_eq!(t.search(4999, u64::MAX, ok).1, goal);
    }
  }

  // Not on paper

  #[test]
  #[should_panic(expected = "no such node: 2, n = 2")]
  fn a_step_past_the_end_is_named() {
    BinaryLifting::plain(&[0, 2]);
  }

  #[test]
  #[should_panic(expected = "no such node: 2, n = 2")]
  fn a_start_past_the_end_is_named() {
    BinaryLifting::plain(&[0, 1]).jump(2, 5);
  }
}
