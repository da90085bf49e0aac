//! Discrete log (BSGS): the least k ≥ 0 with aᵏ ≡ b mod m, for
//! any m ≥ 1; 0⁰ is 1.
//!
//! Time: O(√m) time and memory; 1 s for m = 5·10¹²
//!
//! ```
//! # use martini::number_theory::mod_log::*;
//! assert_eq!(mod_log(2, 16, 24), Some(4));
//! ```

use crate::number_theory::mod_pow::*;

pub fn mod_log(a: u64, b: u64, m: u64) -> Option<u64> {
  let (n, b, mut x) = ((m as f64).sqrt() as u64 + 1, b % m, 1);
  let mut baby = std::collections::HashMap::new();
  baby.reserve(n as usize);
  for j in 0..n {
    if x % m == b {
      return Some(j);
    }
    x = mod_mul(x, a, m);
    baby.insert(mod_mul(x, b, m), j + 1);
  }
  let step = x;
  let k = (2..=n).find_map(|i| {
    x = mod_mul(x, step, m);
    Some(i * n - baby.get(&x)?)
  });
  k.filter(|&k| mod_pow(a, k, m) == b)
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  #[test]
  fn agrees_with_listing_the_powers() {
    for m in (1..50).chain([64, 96, 128]) {
      for a in 0..=m {
        let mut powers = vec![1 % m];
        (0..m as usize)
          .for_each(|i| powers.push(powers[i] * a % m));
        for b in 0..=m {
          let want = powers.iter().position(|&x| x == b % m);
          let want = want.map(|k| k as u64);
          assert_eq!(mod_log(a, b, m), want, "{a} {b} {m}");
        }
      }
    }
  }

  #[test]
  fn finds_large_exponents() {
    let (mut rng, p) = (Rng::new(1), 998244353);
    for k in [p - 2, rng.range(9, 1 << 29) as u64] {
      // 3 generates the residues of p, and is no unit of 27p.
      for m in [p, 27 * p] {
        let b = mod_pow(3, k, m);
        assert_eq!(mod_log(3 + (m << 28), b, m), Some(k));
      }
    }
    assert_eq!(mod_log(9, 3, p), None);
  }
}
