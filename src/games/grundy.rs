//! Grundy values; 0 is lost. `take_and_break` gives those of
//! heaps `0..=n`, where `moves(h)` lists the pairs of smaller
//! heaps that a move can leave (0 is no heap). `Grundy` takes
//! any states without cycles, and a move lists the independent
//! parts that it leaves. `winning_move` gives a part's index
//! and its move. Depth over 5000 needs the big stack.
//!
//! Time: O(moves); 1 s for 10⁸, or 5·10⁶ in `Grundy`
//!
//! Also: mex; Sprague-Grundy, nimbers, impartial game
//!
//! ```
//! # use martini::games::grundy::*;
//! let halve = |h| vec![(h - 1, 0), (h / 2, 0)]; // or take 1
//! assert_eq!(take_and_break(4, halve), [0, 1, 0, 2, 1]);
//! let f = |&h: &u32| (1..h).map(|a| vec![a, h - a]).collect();
//! let best = Grundy::new(f).winning_move(&[3, 4]);
//! assert_eq!(best, Some((0, vec![1, 2]))); // split the 3
//! ```

pub fn mex(values: impl IntoIterator<Item = usize>) -> usize {
  let values: Vec<_> = values.into_iter().collect();
  let n = values.len();
  let mut seen = vec![false; n + 1];
  values.iter().for_each(|&v| seen[v.min(n)] = true);
  seen[..n].iter().take_while(|&&s| s).count()
}

#[track_caller]
pub fn take_and_break(
  n: usize,
  moves: impl Fn(usize) -> Vec<(usize, usize)>,
) -> Vec<usize> {
  let mut g = vec![0];
  for h in 1..=n {
    let pairs = moves(h);
    let most = pairs.len(); // the mex cannot be greater
    let mut seen = vec![false; most + 1];
    for (a, b) in pairs {
      assert!(
        a < h && b < h,
        "heaps must shrink, but {} leaves {:?}",
        h,
        (a, b)
      ); // off paper
      seen[most.min(g[a] ^ g[b])] = true;
    }
    g.push(seen[..most].iter().take_while(|&&s| s).count());
  }
  g
}

#[derive(Clone)] // off paper
pub struct Grundy<S, F> {
  memo: std::collections::BTreeMap<S, usize>,
  moves: F,
}

impl<S: Ord + Clone, F: Fn(&S) -> Vec<Vec<S>>> Grundy<S, F> {
  pub fn new(moves: F) -> Self {
    Grundy { memo: Default::default(), moves }
  }

  pub fn value(&mut self, s: &S) -> usize {
    if let Some(&g) = self.memo.get(s) {
      return g;
    }
    let g = mex((self.moves)(s).iter().map(|p| self.sum(p)));
    self.memo.insert(s.clone(), g);
    g
  }

  pub fn sum(&mut self, parts: &[S]) -> usize {
    parts.iter().fold(0, |x, s| x ^ self.value(s))
  }

  pub fn winning_move(
    &mut self,
    parts: &[S],
  ) -> Option<(usize, Vec<S>)> {
    let total = self.sum(parts);
    parts.iter().enumerate().find_map(|(i, s)| {
      let goal = total ^ self.value(s);
      let mut options = (self.moves)(s).into_iter();
      Some((i, options.find(|p| self.sum(p) == goal)?))
    })
  }
}

// Not on paper

/// Shows the values found so far.
impl<S: std::fmt::Debug, F> std::fmt::Debug for Grundy<S, F> {
  fn fmt(
    &self,
    f: &mut std::fmt::Formatter,
  ) -> std::fmt::Result {
    let mut out = f.debug_struct("Grundy");
    out.field("memo", &self.memo).finish_non_exhaustive()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use std::collections::HashMap;

  type Rules = Vec<Vec<Vec<usize>>>;

  // Plays out the whole sum, and knows no Grundy values.
  fn wins(
    rules: &Rules,
    mut parts: Vec<usize>,
    memo: &mut HashMap<Vec<usize>, bool>,
  ) -> bool {
    parts.retain(|&p| p > 0);
    parts.sort();
    if let Some(&known) = memo.get(&parts) {
      return known;
    }
    let win = (0..parts.len()).any(|i| {
      rules[parts[i]].iter().any(|left| {
        let next = [&parts[..i], left, &parts[i + 1..]];
        !wins(rules, next.concat(), memo)
      })
    });
    memo.insert(parts, win);
    win
  }

  // A move leaves `width` parts, and 0 is no part.
  fn random_rules(rng: &mut Rng, width: usize) -> Rules {
    let mut rules = vec![vec![]; 8];
    for h in 1..8 {
      for _ in 0..rng.below(5) {
        let mut room = h;
        let left = (0..width).map(|_| {
          let part = rng.below(room);
          room -= part;
          part
        });
        rules[h].push(left.collect());
      }
    }
    rules
  }

  #[test]
  fn mex_is_the_least_missing_value() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
      let a: Vec<_> =
        (0..rng.below(9)).map(|_| rng.below(5)).collect();
      let want = (0..).find(|v| !a.contains(v));
      assert_eq!(Some(mex(a)), want);
    }
    assert_eq!(mex([usize::MAX, 0]), 1);
    assert_eq!(mex((0..1000).rev()), 1000);
  }

  #[test]
  fn heap_values_decide_sums_as_a_search_does() {
    let mut rng = Rng::new(2);
    for _ in 0..60 {
      let rules = random_rules(&mut rng, 2);
      let g = take_and_break(7, |h| {
        rules[h].iter().map(|p| (p[0], p[1])).collect()
      });
      let mut memo = HashMap::new();
      for _ in 0..50 {
        let parts = [0; 3].map(|_| rng.below(8));
        let xor = parts.iter().fold(0, |x, &h| x ^ g[h]);
        assert_eq!(
          xor != 0,
          wins(&rules, parts.into(), &mut memo)
        );
      }
    }
    assert_eq!(take_and_break(0, |_| unreachable!()), [0]);
  }

  #[test]
  fn a_winning_move_is_legal_and_leaves_a_lost_sum() {
    let mut rng = Rng::new(3);
    for round in 0..80 {
      let rules = random_rules(&mut rng, round % 4);
      let mut game = Grundy::new(|&h: &usize| rules[h].clone());
      let mut memo = HashMap::new();
      for _ in 0..40 {
        let mut parts: Vec<_> =
          (0..rng.below(4)).map(|_| rng.below(8)).collect();
        let win = wins(&rules, parts.clone(), &mut memo);
        assert_eq!(game.sum(&parts) != 0, win);
        let best = game.winning_move(&parts);
        assert_eq!(best.is_some(), win);
        if let Some((i, left)) = best {
          assert!(rules[parts.remove(i)].contains(&left));
          assert!(!wins(
            &rules,
            [parts, left].concat(),
            &mut memo
          ));
        }
      }
    }
  }

  #[test]
  fn subtract_a_square_matches_oeis_a014586() {
    let want = [
      0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1, 2, 0, 1, 0, 1,
      2, 0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 3, 2, 3, 4, 0, 1, 2, 3,
      2, 0, 1, 2, 3, 2, 0, 1, 2, 3, 2, 3, 4, 5, 0, 1, 3, 4, 5,
      0, 1, 3, 4, 5, 0, 1, 3, 0, 1, 0, 1, 2, 4, 3, 0, 1, 5, 6,
      2, 3, 4, 5, 6, 2, 3, 4, 5, 0, 1, 6, 3, 2, 4, 2, 6, 4, 5,
      0, 1, 6, 4,
    ];
    let left =
      |h: usize| (1..).map_while(move |i| h.checked_sub(i * i));
    let pairs = |h| left(h).map(|a| (a, 0)).collect();
    assert_eq!(take_and_break(98, pairs), want);
    let parts = |&h: &usize| left(h).map(|a| vec![a]).collect();
    let mut game = Grundy::new(parts);
    assert!((0..99).rev().all(|h| game.value(&h) == want[h]));
  }

  #[test]
  fn a_long_game_fits_the_usual_stack() {
    // The stated limit, and twice that once optimized
    let heap = if cfg!(debug_assertions) { 4999 } else { 9999 };
    let step = |&h: &u32| {
      h.checked_sub(1).into_iter().map(|a| vec![a]).collect()
    };
    let deep = std::thread::Builder::new()
      .stack_size(8 << 20)
      .spawn(move || Grundy::new(step).value(&heap));
    assert_eq!(deep.unwrap().join().unwrap(), 1);
  }

  #[test]
  #[should_panic(expected = "heaps must shrink")]
  fn a_move_that_keeps_the_heap_is_refused() {
    take_and_break(3, |h| vec![(0, h)]);
  }

  // Not on paper

  #[test]
  fn a_clone_keeps_the_values_and_goes_its_own_way() {
    let take = |&h: &u32| (0..h).map(|a| vec![a]).collect();
    let mut game = Grundy::new(take);
    game.value(&1);
    let mut copy = game.clone();
    let shown = "Grundy { memo: {0: 0, 1: 1}, .. }";
    assert_eq!(format!("{:?}", copy), shown);
    assert_eq!(copy.value(&5), 5);
    assert_eq!(format!("{:?}", game), shown);
  }
}
