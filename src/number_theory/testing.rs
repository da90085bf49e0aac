//! Trial division and random input, for this topic's tests.

use crate::contest::rng::Rng;

pub const LARGEST_PRIME: u64 = u64::MAX - 58;

pub fn prime_by_trial(n: u64) -> bool {
  let mut small = (2..).take_while(|d| d * d <= n);
  n > 1 && small.all(|d| n % d != 0)
}

pub fn factors_by_trial(mut n: u64) -> Vec<u64> {
  let (mut all, mut d) = (vec![], 2);
  while d * d <= n {
    if n % d == 0 {
      all.push(d);
      n /= d;
    } else {
      d += 1;
    }
  }
  all.extend((n > 1).then_some(n));
  all
}

/// A positive number of up to `bits` bits, each length alike.
pub fn any_size(rng: &mut Rng, bits: usize) -> u64 {
  (rng.next_u64() >> (63 - rng.below(bits))).max(1)
}

/// A signed decimal, with runs of 0 and 9 that carry far.
pub fn decimal(rng: &mut Rng, digits: usize) -> String {
  let alphabets = ["0123456789", "9", "0", "09", "99999990"];
  let alphabet = alphabets[rng.below(5)].as_bytes();
  let mut text = String::from(["", "-"][rng.below(2)]);
  text.push(['1', '5', '9'][rng.below(3)]);
  for _ in 1..digits {
    text.push(alphabet[rng.below(alphabet.len())] as char);
  }
  text
}

/// A decimal modulo `m`, read digit by digit.
pub fn residue(text: &str, m: i128) -> i128 {
  if let Some(digits) = text.strip_prefix('-') {
    return (m - residue(digits, m)) % m;
  }
  text.bytes().fold(0, |r, d| (r * 10 + d as i128 - 48) % m)
}
