//! Adds `a[i] * b[j]` to `c[i op j]`, for `op` one of `| & ^`.
//! Both have the same length 2ᵏ; xor needs an odd `M`. Its
//! transform is Walsh-Hadamard (FWHT); those for `|` and `&`
//! sum over subsets (SOS) and supersets.
//!
//! Time: O(n log n); 0.6 s for n = 2²³
//!
//! ```
//! # use martini::algebra::bit_convolve::*;
//! let mut a = [1, 2, 3, 4];
//! bit_transform(&mut a, |x, y| (x, y + x)); // [1, 3, 4, 10]
//! # assert_eq!(a, [1, 3, 4, 10]);
//! ```

use crate::number_theory::mod_int::*;

pub fn bit_transform<T: Copy>(
  a: &mut [T],
  f: impl Fn(T, T) -> (T, T),
) {
  assert!(a.len().is_power_of_two(), "not a power of two");
  for k in 0..a.len().ilog2() {
    for block in a.chunks_exact_mut(2 << k) {
      let (l, r) = block.split_at_mut(1 << k);
      for (x, y) in l.iter_mut().zip(r) {
        (*x, *y) = f(*x, *y);
      }
    }
  }
}

pub fn bit_convolve<const M: u32>(
  a: &[ModInt<M>],
  b: &[ModInt<M>],
  op: char,
) -> Vec<ModInt<M>> {
  assert!(a.len() == b.len(), "lengths differ");
  let go = |v: &mut [ModInt<M>], back| match (op, back) {
    ('|', false) => bit_transform(v, |x, y| (x, y + x)),
    ('|', true) => bit_transform(v, |x, y| (x, y - x)),
    ('&', false) => bit_transform(v, |x, y| (x + y, y)),
    ('&', true) => bit_transform(v, |x, y| (x - y, y)),
    ('^', _) => bit_transform(v, |x, y| (x + y, x - y)),
    _ => panic!("op must be |, & or ^"),
  };
  assert!(op != '^' || M % 2 == 1, "xor needs an odd M");
  let k = ModInt(if op == '^' { M / 2 + 1 } else { 1 });
  let k = k.pow(a.len().trailing_zeros() as u64);
  let (mut a, mut b) = (a.to_vec(), b.to_vec());
  go(&mut a, false);
  go(&mut b, false);
  a.iter_mut().zip(b).for_each(|(x, y)| *x *= y * k);
  go(&mut a, true);
  a
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::algebra::testing::*;
  use crate::contest::rng::Rng;

  fn assert_products<const M: u32>(ops: &str) {
    let mut rng = Rng::new(1);
    for op in ops.chars() {
      for n in (0..8).map(|k| 1 << k) {
        let a = residues::<M>(&mut rng, n);
        let b = residues(&mut rng, n);
        let mut want = vec![ModInt(0); n];
        for i in 0..n {
          for j in 0..n {
            let k = match op {
              '|' => i | j,
              '&' => i & j,
              _ => i ^ j,
            };
            want[k] += a[i] * b[j];
          }
        }
        assert_eq!(bit_convolve(&a, &b, op), want);
      }
    }
  }

  #[test]
  fn agrees_with_trying_every_pair() {
    assert_products::<998244353>("|&^");
    assert_products::<{ u32::MAX }>("|&^");
    assert_products::<6>("|&");
  }

  #[test]
  fn transforms_sum_over_subsets_and_supersets() {
    let a = matrix(&mut Rng::new(2), 1, 64, 99).remove(0);
    let (mut below, mut above) = (a.clone(), a.clone());
    bit_transform(&mut below, |x, y| (x, y + x));
    bit_transform(&mut above, |x, y| (x + y, y));
    for i in 0..64 {
      let subsets = (0..64).filter(|j| i | j == i);
      let supersets = (0..64).filter(|j| i & j == i);
      assert_eq!(below[i], subsets.map(|j| a[j]).sum());
      assert_eq!(above[i], supersets.map(|j| a[j]).sum());
    }
  }

  #[test]
  #[should_panic(expected = "xor needs an odd M")]
  fn xor_with_an_even_modulus_is_refused() {
    assert_products::<6>("^");
  }

  #[test]
  #[should_panic(expected = "op must be")]
  fn an_unknown_operation_is_refused() {
    assert_products::<6>("+");
  }
}
