//! Grundy values of heaps `0..=n`, if below 2¹⁶. Digit k after
//! the point says what taking k tokens may leave: add 1 for
//! nothing, 2 for one heap, 4 for two; `4.` also splits for
//! free. Kayles is 0.77. A subtraction game takes any amount in
//! `set`, and Grundy's game splits a heap unequally.
//!
//! Time: O(n²) for each digit over 3 at worst; 1 s at
//! n = 8·10⁴ for one such digit, or 3·10⁴ for 0.7777777, but
//! at 8·10⁶ for 0.16, and near 10⁶ for Grundy's game
//!
//! Also: Kayles; Dawson's chess, subtraction game, Grundy's
//! game, take and break
//!
//! Source: Winning Ways
//!
//! ```
//! # use martini::games::octal::*;
//! assert_eq!(octal("0.77", 5), [0, 1, 2, 3, 1, 4]);
//! assert_eq!(subtraction_game(&[1, 4], 4), [0, 1, 0, 1, 2]);
//! ```

use crate::contest::avx2::*;

#[track_caller]
pub fn octal(code: &str, n: usize) -> Vec<u16> {
  let (head, tail) = code.split_once('.').unwrap_or(("?", ""));
  let ok = ["", "0", "4"].contains(&head) && code != ".";
  let ok = ok && tail.chars().all(|c| c.is_digit(8));
  assert!(ok, "malformed octal code {:?}", code);
  let digits = head.bytes().chain(tail.bytes()).map(|d| d & 7);
  sparse_space((1 - head.len()..).zip(digits).collect(), 0, n)
}

#[track_caller]
pub fn subtraction_game(set: &[usize], n: usize) -> Vec<u16> {
  let ok = !set.contains(&0);
  assert!(ok, "a move must take something: {:?}", set);
  sparse_space(set.iter().map(|&k| (k, 3)).collect(), 0, n)
}

#[track_caller]
pub fn grundys_game(n: usize) -> Vec<u16> {
  sparse_space(vec![(0, 4)], 1, n)
}

const HEAP_BLOCK: usize = 16;
/// Past every `u16`, and such that rows share no cache sets.
const HEAP_ROW: usize = 65536 + 272;

/// The xor of two common values is rare, so only a split with a
/// rare part can have a common value.
fn is_common_value(value: u16, mask: u16) -> bool {
  (value & mask).count_ones() % 2 == 1
}

/// The mask that leaves the fewest heaps rare, or 0 if that is
/// still many; a number of least heaps that count as rare too,
/// to spare searches; and all those heaps, with their values.
fn choose_rare_heaps(
  g: &[u16],
) -> (u16, usize, Vec<(usize, u16)>) {
  let h = g.len();
  let some = g.iter().step_by(61.min(h >> 8 | 1));
  let hits =
    |m| some.clone().filter(move |&&v| is_common_value(v, m));
  let masks = g.iter().fold(!0, |x, v| x & !v)..=!0;
  let mask = masks.max_by_key(|&m| hits(m).count()).unwrap();
  let is_rare = |a: usize| !is_common_value(g[a], mask);
  let count = (1..h).filter(|&a| is_rare(a)).count();
  if count > h / 8 {
    return (0, 0, vec![]);
  }
  let lead = count * 3 / 4;
  let rare = (1..h).filter(|&a| a <= lead || is_rare(a));
  (mask, lead, rare.map(|a| (a, g[a])).collect())
}

/// The parts of a split differ by at least `gap`.
#[track_caller]
fn sparse_space(
  rules: Vec<(usize, u8)>,
  gap: usize,
  n: usize,
) -> Vec<u16> {
  // mirror[n - h] is g[h], so that splits read both forwards
  let (mut g, mut mirror) = (vec![0u16], vec![0; n + 1]);
  // A row for each heap of a block, stamped with its options
  let mut rows = vec![0; HEAP_BLOCK * HEAP_ROW];
  let (mut mask, mut rare, mut lead) = (0, vec![], 0);
  let mut splits = vec![];
  for h in 1..=n {
    if h.is_power_of_two() {
      (mask, lead, rare) = choose_rare_heaps(&g);
    }
    let (row, stamp) =
      (h % HEAP_BLOCK, (h / HEAP_BLOCK + 1) as u32);
    splits.clear();
    for &(k, d) in rules.iter().filter(|r| r.0 <= h) {
      let t = h - k;
      if d >> t.min(1) & 1 == 1 {
        rows[row * HEAP_ROW + g[t] as usize] = stamp;
      }
      if d < 4 {
        continue;
      }
      splits.push((n - t + 1, t.saturating_sub(gap) / 2));
      // Rare parts in near..far are marked for the whole block
      let below = |a| rare.partition_point(|r| r.0 < a);
      let far = below(t.saturating_sub(row));
      let near = below(HEAP_BLOCK).min(far);
      if row == 0 {
        mark_heap_block(
          &mut rows,
          stamp,
          &rare[near..far],
          &g,
          t,
        );
      }
      for &(a, v) in
        rare[..near].iter().chain(&rare[far..below(t)])
      {
        rows[row * HEAP_ROW + (v ^ g[t - a]) as usize] = stamp;
      }
    }
    let seen = &mut rows[row * HEAP_ROW..][..HEAP_ROW];
    if gap > 0 {
      seen[0] = 0; // an equal split's, maybe, so search anew
    }
    // The values of the parts, in a rule's splits from the i-th
    let parts = |&(start, count): &(usize, usize), i: usize| {
      let i = i.min(count);
      (&g[1..][i..count], &mirror[start..][i..count])
    };
    // Marking splits finds many values at once, but a search
    // for one is ten times as quick. So mark a few, search for
    // the values still missing, and mark all if that drags on
    let (mut mex, mut marked, mut searched) = (0, lead, 0);
    let mut batch = if mask == 0 { 128 } else { 0 };
    loop {
      for (a, b) in splits.iter().map(|s| parts(s, marked)) {
        for (a, b) in a.iter().zip(b).take(batch) {
          seen[(a ^ b) as usize] = stamp;
        }
      }
      marked += batch;
      while seen[mex] == stamp {
        mex += 1;
      }
      if mex == 1 << 16 || is_common_value(mex as u16, mask) {
        break;
      }
      let from = if mex == 0 { 0 } else { marked };
      let rest = splits.iter().map(|s| parts(s, from));
      let Some(tried) = find_split(rest, mex as u16) else {
        break;
      };
      seen[mex] = stamp;
      searched += tried;
      let patience = (h / 4 + 64 * lead) * splits.len();
      batch = if searched > patience { h } else { 0 };
    }
    assert!(mex < 1 << 16, "a value exceeds u16 at heap {}", h);
    g.push(mex as u16);
    mirror[n - h] = mex as u16;
    if mask != 0 && !is_common_value(g[h], mask) {
      rare.push((h, g[h]));
    }
  }
  g
}

/// Marks in row j the splits of t + j with one of these parts.
/// Neighbouring heaps read neighbouring values, which is quick.
fn mark_heap_block(
  rows: &mut [u32],
  stamp: u32,
  parts: &[(usize, u16)],
  g: &[u16],
  t: usize,
) {
  let rows = &mut rows[..HEAP_BLOCK * HEAP_ROW];
  for &(a, v) in parts {
    for (j, w) in g[t - a..][..HEAP_BLOCK].iter().enumerate() {
      rows[j * HEAP_ROW + (v ^ w) as usize] = stamp;
    }
  }
}

/// If two values at one index of a pair of lists have the xor
/// `want`, about how many it took to find them.
fn find_split<'a>(
  lists: impl Iterator<Item = (&'a [u16], &'a [u16])>,
  want: u16,
) -> Option<usize> {
  const CHUNK: usize = 512;
  #[inline(always)]
  fn has(a: &[u16], b: &[u16], want: u16) -> bool {
    let misses = a.iter().zip(b).map(|(a, b)| a ^ b ^ want);
    misses.fold(!0, u16::min) == 0
  }
  with_avx2(
    #[inline(always)]
    || {
      let mut tried = 0;
      for (mut a, mut b) in lists {
        while a.len() >= CHUNK {
          tried += CHUNK;
          if has(&a[..CHUNK], &b[..CHUNK], want) {
            return Some(tried);
          }
          (a, b) = (&a[CHUNK..], &b[CHUNK..]);
        }
        tried += a.len();
        if has(a, b, want) {
          return Some(tried);
        }
      }
      None
    },
  )
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::games::octal_plain::octal_plain;
  use crate::games::testing::random_code;

  fn wide(g: Vec<u16>) -> Vec<usize> {
    g.into_iter().map(usize::from).collect()
  }

  #[test]
  fn agrees_with_every_split_on_random_codes() {
    let mut rng = Rng::new(1);
    for _ in 0..250 {
      let (code, n) = (random_code(&mut rng), rng.below(300));
      let want = octal_plain(&code, n);
      assert_eq!(wide(octal(&code, n)), want, "{code}");
    }
    assert_eq!(octal("0.77", 0), [0]);
  }

  // Not on paper

  #[test]
  fn agrees_with_every_split_where_few_values_are_rare() {
    compare_far_out(&["0.16", "4.045"]);
  }

  #[test]
  #[ignore = "slow"]
  fn so_do_more_codes_with_few_rare_values() {
    compare_far_out(&["0.56", "0.354", "0.376", "0.6"]);
  }

  fn compare_far_out(codes: &[&str]) {
    for code in codes {
      let want = octal_plain(code, 4500);
      assert_eq!(wide(octal(code, 4500)), want, "{code}");
    }
  }

  #[test]
  fn long_searches_agree_with_every_split_on_both_paths() {
    let mut rng = Rng::new(3);
    let named = ["0.4444444444", "0.007", "0.7777777", "0.77"];
    let mut codes = named.map(String::from).to_vec();
    codes.extend((0..12).map(|_| random_code(&mut rng)));
    codes.truncate(if cfg!(debug_assertions) { 2 } else { 16 });
    for code in codes {
      let want = octal_plain(&code, 2200);
      assert_eq!(wide(octal(&code, 2200)), want, "{code}");
      let plainly = without_avx2(|| octal(&code, 2200));
      assert_eq!(wide(plainly), want, "{code}");
    }
  }

  #[test]
  fn subtraction_games_agree_with_their_rules() {
    use crate::games::grundy::take_and_break;
    let mut rng = Rng::new(2);
    for _ in 0..300 {
      let mut set: Vec<_> =
        (0..rng.below(6)).map(|_| 1 + rng.below(12)).collect();
      set.insert(rng.below(set.len() + 1), usize::MAX);
      let want = take_and_break(70, |h| {
        let left = set.iter().filter_map(|&k| h.checked_sub(k));
        left.map(|a| (a, 0)).collect()
      });
      assert_eq!(wide(subtraction_game(&set, 70)), want);
    }
    let nim: Vec<_> = (1..=600).collect();
    assert_eq!(wide(subtraction_game(&nim, 600))[1..], nim);
  }

  #[test]
  fn grundys_game_agrees_with_every_unequal_split() {
    let (mut g, mut seen) = (vec![0], [0; 512]);
    let n = if cfg!(debug_assertions) { 5000 } else { 12_000 };
    for h in 1..=n {
      for a in (1..h).take_while(|a| 2 * a < h) {
        seen[g[a] ^ g[h - a]] = h;
      }
      g.push(seen.iter().position(|&s| s != h).unwrap());
    }
    assert_eq!(wide(grundys_game(n)), g);
  }

  #[test]
  fn grundys_game_matches_oeis_a002188_and_a036685() {
    let first = [
      0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4,
      3, 0, 4, 3, 0, 4, 3, 0, 4, 1, 2, 3, 1, 2, 4, 1, 2, 4, 1,
      2, 4, 1, 5, 4, 1, 5, 4, 1, 5, 4, 1, 0, 2, 1, 0, 2, 1, 5,
      2, 1, 3, 2, 1, 3, 2, 4, 3, 2, 4, 3, 2, 4, 3, 2, 4, 3, 2,
      4, 3, 2, 4, 5, 2, 4, 5, 2, 4, 3, 7, 4, 3, 7, 4, 3, 7, 4,
      3, 5, 2, 3, 5, 2, 3, 5, 2, 3,
    ];
    let zeros = [
      0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276,
      282, 285, 288, 316, 334, 337, 340, 346, 359, 362, 365,
      386, 389, 392, 566, 630, 633, 636, 639, 673, 676, 682,
      685, 923, 926, 929, 932, 1222,
    ];
    let g = grundys_game(5000);
    assert_eq!(g[..first.len()], first);
    let lost = (0..=5000).filter(|&h| g[h] == 0);
    assert_eq!(lost.collect::<Vec<_>>(), zeros);
  }

  #[test]
  #[ignore = "slow"]
  fn grundys_game_has_231_at_763622_as_in_oeis_a002188() {
    assert_eq!(grundys_game(763_622)[763_622], 231);
  }

  #[test]
  fn a_malformed_code_is_refused_by_name() {
    use crate::games::testing::assert_refuses_bad_codes;
    assert_refuses_bad_codes(|code| drop(octal(code, 5)));
  }

  #[test]
  #[should_panic(expected = "must take something")]
  fn subtracting_nothing_is_refused() {
    subtraction_game(&[2, 0], 5);
  }

  #[test]
  #[ignore = "slow"]
  #[should_panic(expected = "exceeds u16")]
  fn a_value_too_large_is_refused() {
    subtraction_game(
      &(1..=1 << 16).collect::<Vec<_>>(),
      1 << 16,
    );
  }
}
