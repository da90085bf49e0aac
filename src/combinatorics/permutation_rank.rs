//! Numbers the permutations of `0..n` in lexicographic order, from
//! 0, for n ≤ 20.
//!
//! Time: O(n) to rank, O(n²) to unrank
//!
//! ```
//! # use martini::combinatorics::permutation_rank::*;
//! assert_eq!(permutation_rank(&permutation_unrank(3, 4)), 4);
//! ```

pub fn permutation_rank(p: &[usize]) -> u64 {
  assert!(p.iter().all(|&x| x < p.len().min(20)), "bad item");
  let (mut rank, mut left) = (0, u32::MAX);
  for (i, &x) in p.iter().enumerate() {
    left ^= 1 << x;
    let smaller = (left & ((1 << x) - 1)).count_ones();
    rank = rank * (p.len() - i) as u64 + smaller as u64;
  }
  rank
}

pub fn permutation_unrank(n: usize, rank: u64) -> Vec<usize> {
  let (mut p, mut rank) = (vec![0; n], rank);
  for i in (0..n).rev() {
    let x = (rank % (n - i) as u64) as usize;
    (p[i], rank) = (x, rank / (n - i) as u64);
    for y in &mut p[i + 1..] {
      *y += (*y >= x) as usize;
    }
  }
  assert!(rank == 0, "rank must be below n!");
  p
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::next_permutation::next_permutation;
  use crate::contest::rng::Rng;

  #[test]
  fn agrees_with_listing_the_permutations() {
    for n in 0..8 {
      let mut p: Vec<_> = (0..n).collect();
      for rank in 0..(1..=n as u64).product() {
        assert_eq!(permutation_rank(&p), rank);
        assert_eq!(permutation_unrank(n, rank), p);
        next_permutation(&mut p);
      }
    }
  }

  #[test]
  fn holds_for_twenty_items() {
    let mut rng = Rng::new(1);
    let mut p: Vec<_> = (0..20).rev().collect();
    assert_eq!(permutation_rank(&p) + 1, (1..=20).product());
    for _ in 0..1000 {
      rng.shuffle(&mut p);
      let rank = permutation_rank(&p);
      assert_eq!(permutation_unrank(20, rank), p);
      assert!(next_permutation(&mut p));
      assert_eq!(permutation_rank(&p), rank + 1);
    }
  }

  #[test]
  #[should_panic(expected = "below n!")]
  fn a_rank_past_the_last_is_refused() {
    permutation_unrank(3, 6);
  }

  #[test]
  #[should_panic(expected = "bad item")]
  fn a_permutation_from_one_is_refused() {
    permutation_rank(&[1, 2, 3]);
  }
}
