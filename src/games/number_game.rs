//! A partisan game without cycles in which every position is a
//! number; it panics at one that is not. `moves(s, left)` lists
//! that player's moves, each as the independent parts that it
//! leaves. `winning_move` gives a part's index and its move.
//! Depth over 5000 needs the big stack.
//!
//! Time: O(moves · log states); 1 s for 5·10⁶ moves
//!
//! Also: Cutcake; cold game, partizan, surreal numbers
//!
//! ```
//! # use martini::games::number_game::*;
//! // Cutcake: Left cuts the width, and Right the height
//! let mut cake = NumberGame::new(|&(h, w): &(u8, u8), left| {
//!   let cut = |i| if left { vec![(h, i), (h, w - i)] }
//!     else { vec![(i, w), (h - i, w)] };
//!   (1..if left { w } else { h }).map(cut).collect() });
//! assert_eq!(cake.value(&(2, 7)).to_string(), "2");
//! ```

use crate::games::dyadic::*;

#[derive(Clone)] // off paper
pub struct NumberGame<S, F> {
  memo: std::collections::BTreeMap<S, Dyadic>,
  moves: F,
}

impl<S: Ord + Clone, F> NumberGame<S, F>
where
  F: Fn(&S, bool) -> Vec<Vec<S>>,
{
  pub fn new(moves: F) -> Self {
    NumberGame { memo: Default::default(), moves }
  }

  #[track_caller]
  pub fn value(&mut self, s: &S) -> Dyadic {
    if let Some(&x) = self.memo.get(s) {
      return x;
    }
    let mut options = [vec![], vec![]];
    for (side, values) in options.iter_mut().enumerate() {
      for parts in (self.moves)(s, side == 0) {
        values.push(self.sum(&parts));
      }
    }
    let x = Dyadic::simplest(&options[0], &options[1]);
    assert!(
      x.is_some(),
      "a position is no number: Left has {:?}, Right {:?}",
      options[0],
      options[1]
    ); // off paper
    self.memo.insert(s.clone(), x.unwrap());
    x.unwrap()
  }

  #[track_caller]
  pub fn sum(&mut self, parts: &[S]) -> Dyadic {
    let mut sum = Dyadic::ZERO;
    for s in parts {
      sum = sum + self.value(s);
    }
    sum
  }

  #[track_caller]
  pub fn winning_move(
    &mut self,
    parts: &[S],
    left: bool,
  ) -> Option<(usize, Vec<S>)> {
    let total = self.sum(parts);
    parts.iter().enumerate().find_map(|(i, s)| {
      let even = self.value(s) - total; // leaves a sum of 0
      let wins = |x| if left { x >= even } else { x <= even };
      let mut options = (self.moves)(s, left).into_iter();
      Some((i, options.find(|p| wins(self.sum(p)))?))
    })
  }
}

// Not on paper

/// Shows the values found so far.
impl<S, F> std::fmt::Debug for NumberGame<S, F>
where
  S: std::fmt::Debug,
{
  fn fmt(
    &self,
    f: &mut std::fmt::Formatter,
  ) -> std::fmt::Result {
    let mut out = f.debug_struct("NumberGame");
    out.field("memo", &self.memo).finish_non_exhaustive()
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::games::testing::partisan_search;

  // Push: shove your coin, and those that it touches, a cell
  // to the left. Coins fall off the end. 1 is Left's, 2 Right's.
  fn push(row: &[u8], left: bool) -> Vec<Vec<u8>> {
    let own = |&i: &usize| row[i] == 2 - left as u8;
    let shove = |i: usize| {
      let gap = row[..i].iter().rposition(|&c| c == 0);
      let mut next = row.to_vec();
      next.remove(gap.unwrap_or(0));
      next.insert(i, 0);
      next
    };
    (0..row.len()).filter(own).map(shove).collect()
  }

  #[test]
  fn sums_of_push_agree_with_a_search() {
    let mut game = NumberGame::new(|row: &Vec<u8>, left| {
      push(row, left).into_iter().map(|r| vec![r]).collect()
    });
    let mut wins = partisan_search(|s: &[Vec<u8>; 2], left| {
      let a = push(&s[0], left).into_iter();
      let b = push(&s[1], left).into_iter();
      let a = a.map(|row| [row, s[1].clone()]);
      a.chain(b.map(|row| [s[0].clone(), row])).collect()
    });
    let mut rng = Rng::new(1);
    for round in 0..1000 {
      let mut rows = [0; 2]
        .map(|_| [0; 4].map(|_| rng.below(3) as u8).to_vec());
      let (left, x) = (round % 2 == 0, game.sum(&rows));
      let win = wins(rows.clone(), left);
      assert_eq!(win, if left { x } else { -x } > Dyadic::ZERO);
      let best = game.winning_move(&rows, left);
      assert_eq!(best.is_some(), win);
      if let Some((i, parts)) = best {
        assert!(push(&rows[i], left).contains(&parts[0]));
        rows[i] = parts[0].clone();
        assert!(!wins(rows, !left));
      }
    }
  }

  #[test]
  fn cutcake_matches_winning_ways() {
    let mut cake =
      NumberGame::new(|&(h, w): &(i64, i64), left| {
        let wide = |i| vec![(h, i), (h, w - i)];
        let high = |i| vec![(i, w), (h - i, w)];
        if left {
          (1..w).map(wide).collect()
        } else {
          (1..h).map(high).collect()
        }
      });
    for w in 1..20 {
      for h in 1..=w {
        let want = Dyadic::new((w >> i64::ilog2(h)) - 1, 1);
        assert_eq!(cake.value(&(h, w)), want);
        assert_eq!(cake.value(&(w, h)), -want);
      }
    }
  }

  #[test]
  fn a_game_of_5000_moves_fits_the_usual_stack() {
    let step = |&n: &u32, left| {
      if left && n > 0 { vec![vec![n - 1]] } else { vec![] }
    };
    // Frames are larger before they are optimized
    let mb = if cfg!(debug_assertions) { 32 } else { 8 };
    let deep = std::thread::Builder::new()
      .stack_size(mb << 20)
      .spawn(move || NumberGame::new(step).value(&5000));
    let value = deep.unwrap().join().unwrap();
    assert_eq!(value, Dyadic::new(5000, 1));
  }

  #[test]
  #[should_panic(expected = "Left has [0], Right [0]")]
  fn star_is_refused() {
    NumberGame::new(|_: &(), _| vec![vec![]]).value(&());
  }

  // Not on paper

  #[test]
  fn debug_output_shows_the_values() {
    let mut game = NumberGame::new(|_: &u8, _| vec![]);
    game.value(&7);
    let shown = "NumberGame { memo: {7: 0}, .. }";
    assert_eq!(format!("{:?}", game.clone()), shown);
  }
}
