//! Integers modulo any constant `M` ≥ 1. The field is always
//! in `0..M`. `inv` and `/` need a prime `M`.
//!
//! Time: O(1); `pow` O(log e); `inv` and `/` O(log M)
//!
//! ```
//! # use martini::number_theory::mod_int::*;
//! type Mint = ModInt<998244353>;
//! let x = Mint::new(-3).pow(2) / Mint::new(2);
//! assert_eq!((x + x).0, 9);
//! ```

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ModInt<const M: u32>(pub u32);

impl<const M: u32> ModInt<M> {
  pub fn new(x: i64) -> Self {
    Self(x.rem_euclid(M as i64) as u32)
  }

  pub fn pow(mut self, mut e: u64) -> Self {
    let mut r = Self(1 % M);
    while e > 0 {
      if e & 1 == 1 {
        r *= self;
      }
      (self, e) = (self * self, e / 2);
    }
    r
  }

  pub fn inv(self) -> Self {
    let r = self.pow(M.max(2) as u64 - 2);
    assert!((r * self).0 == 1, "no inverse, or M not prime");
    r
  }
}

macro_rules! mod_int_op {
  ($T:ident $f:ident $U:ident $g:ident, $op:expr) => {
    impl<const M: u32> std::ops::$T for ModInt<M> {
      type Output = Self;
      fn $f(self, b: Self) -> Self {
        Self($op(self.0 as u64, b.0 as u64, M as u64) as u32)
      }
    }
    impl<const M: u32> std::ops::$U for ModInt<M> {
      fn $g(&mut self, b: Self) {
        *self = std::ops::$T::$f(*self, b)
      }
    }
  };
}
mod_int_op!(Add add AddAssign add_assign,
  |a, b, m| if a + b < m { a + b } else { a + b - m });
mod_int_op!(Sub sub SubAssign sub_assign,
  |a, b, m| if a < b { a + m - b } else { a - b });
mod_int_op!(Mul mul MulAssign mul_assign, |a, b, m| a * b % m);
mod_int_op!(Div div DivAssign div_assign,
  |a, b, m| a * Self(b as u32).inv().0 as u64 % m);

impl<const M: u32> std::ops::Neg for ModInt<M> {
  type Output = Self;
  fn neg(self) -> Self {
    Self(0) - self
  }
}

impl<const M: u32> std::fmt::Display for ModInt<M> {
  fn fmt(
    &self,
    f: &mut std::fmt::Formatter,
  ) -> std::fmt::Result {
    self.0.fmt(f)
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  fn assert_ring<const M: u32>() {
    let (mut rng, m) = (Rng::new(1), M as i64);
    let mut values = vec![i64::MIN, i64::MAX, -2, -1, 0, 1, m];
    values.extend((0..40).map(|_| rng.next_u64() as i64));
    let reduced = |x: i128| x.rem_euclid(M as i128) as u32;
    for &a in &values {
      let (x, a) = (ModInt::<M>::new(a), a as i128);
      assert_eq!([x.0, (-x).0], [a, -a].map(reduced));
      assert_eq!(x.to_string(), reduced(a).to_string());
      for &b in &values {
        let (y, b) = (ModInt::new(b), b as i128);
        let want = [a + b, a - b, a * b].map(reduced);
        assert_eq!([x + y, x - y, x * y].map(|z| z.0), want);
        let mut z = [x; 3];
        z[0] += y;
        z[1] -= y;
        z[2] *= y;
        assert_eq!(z.map(|z| z.0), want);
      }
      let mut power = reduced(1);
      for e in 0..40 {
        assert_eq!(x.pow(e).0, power);
        power = reduced(power as i128 * a);
      }
    }
    assert_eq!(ModInt::<M>::default().0, 0);
  }

  fn assert_field<const M: u32>() {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
      let x = ModInt::<M>::new(rng.next_u64() as i64);
      let y = ModInt::new(rng.range(1, M as i64));
      let mut z = x;
      z /= y;
      assert_eq!((x / y * y, z * y), (x, x));
      assert_eq!((y * y.inv()).0, 1);
      let e = u64::MAX;
      assert_eq!(y.pow(e), y.pow(e % (M as u64 - 1)));
    }
  }

  #[test]
  fn agrees_with_wide_integers() {
    assert_ring::<1>();
    assert_ring::<6>();
    assert_ring::<998244353>();
    assert_ring::<{ u32::MAX }>();
  }

  #[test]
  fn division_undoes_multiplication() {
    assert_field::<2>();
    assert_field::<998244353>();
    assert_field::<4294967291>();
  }

  #[test]
  #[should_panic(expected = "no inverse")]
  fn division_by_zero_is_refused() {
    let _ = ModInt::<2>(1) / ModInt(0);
  }

  #[test]
  #[should_panic(expected = "M not prime")]
  fn a_composite_modulus_gives_no_wrong_inverse() {
    ModInt::<1_000_000_006>(3).inv();
  }
}
