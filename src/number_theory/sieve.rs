//! The primes below n ≤ 2³², in ascending order.
//!
//! Also: Eratosthenes; segmented sieve, list of primes
//!
//! Time: O(n log log n); 1 s for n = 10⁹
//!
//! ```
//! # use martini::number_theory::sieve::*;
//! assert_eq!(sieve(13), [2, 3, 5, 7, 11]);
//! ```

#[track_caller]
pub fn sieve(n: usize) -> Vec<u32> {
  // Near 2³², the numbers overflow a 32-bit usize
  let n = n as u64;
  assert!(n <= 1 << 32, "n is too large: {}", n);
  // Bit j of byte i stands for 30i + r[j]
  let r = [1, 7, 11, 13, 17, 19, 23, 29];
  let (mut primes, mut runs) = (vec![2, 3, 5], vec![]);
  primes.retain(|&p| n > p as u64);
  for p in (7..).take_while(|p| p * p < n) {
    if (2..p).take_while(|d| d * d <= p).all(|d| p % d > 0) {
      for x in (p..p + 30).map(|q| p * q) {
        let j = r.iter().position(|&r| r == x % 30);
        let (step, i) = (p as usize, (x / 30) as usize);
        runs.extend(j.map(|j| (step, i, !(1 << j))));
      }
    }
  }
  // One block at a time, which stays in the cache
  let size = (n / 240 * 8 + 8).min(1 << 17) as usize;
  for low in (0..n).step_by(30 * size) {
    let mut block = vec![255; size];
    block[0] -= (low == 0) as u8;
    for (p, i, mask) in &mut runs {
      while *i < size {
        block[*i] &= *mask;
        *i += *p;
      }
      *i -= size;
    }
    for (i, bytes) in block.chunks_exact(8).enumerate() {
      let mut word = [0; 8];
      word.copy_from_slice(bytes);
      let mut w = u64::from_le_bytes(word);
      while w > 0 {
        let j = w.trailing_zeros() as usize;
        let x = low + (240 * i + j / 8 * 30) as u64 + r[j % 8];
        primes.extend((x < n).then_some(x as u32));
        w &= w - 1;
      }
    }
  }
  primes
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::number_theory::linear_sieve::linear_sieve;
  use crate::number_theory::testing::prime_by_trial;

  #[test]
  fn agrees_with_trial_division() {
    let mut want = vec![];
    for n in 0..2000 {
      assert_eq!(sieve(n), want, "{}", n);
      want.extend(prime_by_trial(n as u64).then_some(n as u32));
    }
  }

  #[test]
  fn agrees_with_the_linear_sieve_across_blocks() {
    let blocks = if cfg!(debug_assertions) { 1 } else { 2 };
    let top = blocks * (30 << 17) + 100_000;
    let (least, ..) = linear_sieve(top as usize);
    let all: Vec<_> =
      (2..top).filter(|&x| least[x as usize] == x).collect();
    for n in [30 << 17, (30 << 17) + 30, top] {
      let count = all.partition_point(|&p| p < n);
      assert!(sieve(n as usize) == all[..count], "{}", n);
    }
  }

  #[test]
  #[ignore = "slow"]
  #[cfg(target_pointer_width = "64")]
  fn reaches_the_end_of_u32() {
    let primes = sieve(1 << 32);
    // OEIS A007053
    assert_eq!(primes.len(), 203280221);
    assert_eq!(primes.last(), Some(&4294967291));
  }
}
