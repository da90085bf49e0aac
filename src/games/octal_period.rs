//! The least (preperiod s, period p) of an octal game, if heaps
//! `0..=n` prove it. Guy–Smith: where a move takes at most k, a
//! period that holds up to heap 2 max(s, 1) + 2p + k − 1 holds
//! for ever. `proved_period` also suits subtraction games.
//!
//! Time: O(n), after `octal`
//!
//! Also: ; Guy-Smith periodicity, Grundy period
//!
//! Source: Guy and Smith, 1956
//!
//! ```
//! # use martini::games::octal_period::*;
//! assert_eq!(octal_period("0.77", 200), Some((71, 12)));
//! let kayles = octal_lookup("0.77", 200).unwrap();
//! assert_eq!(kayles(10u64.pow(18)), 1);
//! ```

use crate::games::octal::*;

pub fn proved_period(
  g: &[u16],
  k: usize,
) -> Option<(usize, usize)> {
  // z[p] values at the end equal those p before them.
  let (n, mut z, mut l, mut r) = (g.len(), vec![0], 0, 0);
  (1..n / 2).find_map(|p| {
    let mut m = if r > p { z[p - l].min(r - p) } else { 0 };
    while p + m < n && g[n - 1 - m] == g[n - 1 - m - p] {
      m += 1;
    }
    z.push(m);
    if p + m > r {
      (l, r) = (p, p + m);
    }
    let (s, room) = (n - p - m, n.saturating_sub(k));
    (2 * (s.max(1) + p) <= room).then_some((s, p))
  })
}

fn octal_reach(code: &str) -> usize {
  code.trim_end_matches('0').len() - code.find('.').unwrap() - 1
}

#[track_caller]
pub fn octal_period(
  code: &str,
  n: usize,
) -> Option<(usize, usize)> {
  proved_period(&octal(code, n), octal_reach(code))
}

#[track_caller]
pub fn octal_lookup(
  code: &str,
  n: usize,
) -> Option<impl Fn(u64) -> u16> {
  let g = octal(code, n);
  let (s, p) = proved_period(&g, octal_reach(code))?;
  let (s, p) = (s as u64, p as u64);
  Some(move |h| {
    g[if h < s { h } else { s + (h - s) % p } as usize]
  })
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::games::octal::octal;
  use crate::games::octal_plain::octal_plain;
  use crate::games::testing::random_code;

  // Code, preperiod, period and largest value, from the tables
  // of tczajka/octal-games and OEIS.
  const KNOWN: &str = "
    4.0 1 2 1          0.1 2 1 1          0.4 54 34 9
    0.02 1 4 1         0.11 3 1 1         0.12 1 4 1
    0.15 1 10 2        0.17 33 34 7       0.22 1 3 2
    0.26 1 4 3         0.31 3 2 2         0.32 1 3 2
    0.34 7 8 3         0.35 1 6 2         0.44 143 24 8
    0.51 1 1 1         0.52 4 4 3         0.53 11 9 4
    0.54 3 7 4         0.57 1 4 2         0.71 3 2 2
    0.72 1 4 3         0.75 1 2 2         0.77 71 12 8
    4.3 2 2 2          0.002 1 6 1        0.017 15 60 8
    0.022 1 5 2        0.044 214 36 8     0.045 189 32 8
    0.051 48 48 5      0.055 259 148 8    0.101 4 1 1
    0.102 1 6 1        0.111 4 1 1        0.112 1 6 1
    0.115 1 14 2       0.116 139 96 12    0.121 4 4 2
    0.122 1 5 2        0.123 5 5 2        0.124 122 62 9
    0.131 4 4 2        0.132 1 5 2        0.134 60 62 7
    0.141 14 11 4      0.144 4 10 4       0.145 3 9 4
    0.147 3 8 4        0.152 2 48 4       0.153 16 14 4
    0.154 4 11 4       0.157 1 6 2        0.171 12 11 4
    0.173 21 40 7      0.176 24 8 6       0.226 21 5 5
    0.312 5 2 2        0.316 4 12 3       0.331 4 3 3
    0.332 1 4 3        0.351 1 8 2        0.353 4 2 2
    0.373 2 28 7       0.375 37 18 8      0.512 3 6 2
    0.524 1 52 8       0.532 7 5 4        0.536 1 5 4
    0.772 8 4 6        4.12 6 7 4         4.72 1 3 4
    4.005 31 79 8      4.024 2 60 11      4.102 8 10 4
    4.122 6 7 4        4.304 25 21 11     4.323 4 4 4
    4.444 143 24 17    4.722 4 4 6        4.726 5 16 11
    4.766 19 20 16     0.45 498 20 8      0.156 3479 349 23
    0.137 52 34 9      0.07 53 34 9       0.7777 142 24 17
    0.177 497 20 8     0.117 47 48 5";

  fn known() -> Vec<(&'static str, usize, usize, u16)> {
    let words: Vec<_> = KNOWN.split_whitespace().collect();
    assert_eq!(words.len(), 4 * 89);
    let read = |row: &[&'static str]| {
      let [s, p, most] =
        [1, 2, 3].map(|i| row[i].parse().unwrap());
      (row[0], s, p, most as u16)
    };
    words.chunks(4).map(read).collect()
  }

  fn most_taken(code: &str) -> usize {
    let (_, digits) = code.split_once('.').unwrap();
    digits.trim_end_matches('0').len()
  }

  fn assert_known(code: &str, s: usize, p: usize, most: u16) {
    let k = most_taken(code);
    let n = 2 * s + 2 * p + k - 1;
    let g = octal(code, n);
    assert_eq!(proved_period(&g, k), Some((s, p)), "{code}");
    assert_eq!(proved_period(&g[..n], k), None, "{code}");
    assert_eq!(g.iter().max(), Some(&most), "{code}");
  }

  #[test]
  fn proves_known_periods_with_no_heap_to_spare() {
    for (code, s, p, most) in known() {
      assert_known(code, s, p, most);
    }
  }

  #[test]
  fn far_heaps_repeat_the_proved_period() {
    let (mut rng, mut proved) = (Rng::new(3), 0);
    for _ in 0..100 {
      let code = random_code(&mut rng);
      let (g, k) = (octal_plain(&code, 300), most_taken(&code));
      if let Some((s, p)) = proved_period(&octal(&code, 40), k)
      {
        assert!((s..=300).all(|h| g[h] == g[s + (h - s) % p]));
        proved += 1;
      }
    }
    assert!(proved > 15);
  }

  #[test]
  fn agrees_with_trying_every_preperiod_and_period() {
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
      let (n, p, k) =
        (rng.below(30), 1 + rng.below(8), rng.below(4));
      let mut g = vec![];
      for i in 0..n {
        let fresh = i < p || rng.below(12) == 0;
        g.push(if fresh {
          rng.below(2) as u16
        } else {
          g[i - p]
        });
      }
      let mut pairs =
        (1..n).flat_map(|p| (0..n).map(move |s| (s, p)));
      let want = pairs.find(|&(s, p)| {
        2 * s.max(1) + 2 * p + k <= n
          && g[s..n - p] == g[s + p..]
      });
      assert_eq!(proved_period(&g, k), want, "{g:?} {k}");
    }
    assert_eq!(proved_period(&[0; 9], usize::MAX), None);
  }

  // Not on paper

  #[test]
  fn a_code_alone_gives_the_known_periods() {
    for (code, s, p, _) in known() {
      let n = 2 * s + 2 * p + most_taken(code) - 1;
      if n < 5000 {
        assert_eq!(
          octal_period(code, n),
          Some((s, p)),
          "{code}"
        );
        assert_eq!(octal_period(code, n - 1), None, "{code}");
      }
    }
  }

  #[test]
  #[ignore = "slow"]
  fn proves_the_period_of_0_16() {
    assert_known("0.16", 105_351, 149_459, 23);
  }

  // OEIS A071436 gives a preperiod that differs by 2.
  #[test]
  #[ignore = "slow"]
  fn proves_the_period_of_0_56() {
    assert_known("0.56", 326_640, 144, 64);
  }

  #[test]
  #[ignore = "slow"]
  fn proves_the_period_of_0_376() {
    assert_known("0.376", 2_268_248, 4, 176);
  }

  #[test]
  #[ignore = "slow"]
  fn proves_the_period_of_0_354() {
    assert_known("0.354", 10_061_916, 1180, 113);
  }

  #[test]
  fn a_period_proved_from_few_heaps_holds_for_many() {
    let (mut rng, mut proved) = (Rng::new(2), 0);
    let rounds = if cfg!(debug_assertions) { 90 } else { 300 };
    for _ in 0..rounds {
      let code = random_code(&mut rng);
      if let Some(value) =
        (0..40).find_map(|n| octal_lookup(&code, n))
      {
        let got = (0..=300).map(|h| value(h) as usize);
        assert!(got.eq(octal_plain(&code, 300)), "{}", code);
        proved += 1;
      }
    }
    assert!(proved > rounds / 6);
  }

  #[test]
  fn gives_the_least_period_of_subtraction_games() {
    for (code, set, p) in [
      ("0.33", &[1, 2][..], 3),
      ("0.303", &[1, 3], 2),
      ("0.33003", &[1, 2, 5], 3),
    ] {
      assert_eq!(octal_period(code, 99), Some((0, p)));
      let g = subtraction_game(set, 99);
      assert_eq!(
        proved_period(&g, set[set.len() - 1]),
        Some((0, p))
      );
    }
  }

  #[test]
  fn answers_the_largest_heaps() {
    let value = octal_lookup("0.333333", 99).unwrap();
    for h in [0, 10u64.pow(18), u64::MAX] {
      assert_eq!(value(h) as u64, h % 7);
    }
    assert!(octal_lookup("0.6", 2000).is_none());
  }
}
