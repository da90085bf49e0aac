//! The least x in `lo..hi` with `ok(x)`, where `ok` is false
//! and then true. Exact for floats too.
//!
//! Time: at most 64 calls of `ok`
//!
//! ```
//! # use martini::contest::binary_search::*;
//! assert_eq!(first_true(0, 99, |x| x * x >= 50), Some(8));
//! ```

pub fn first_true(
  mut lo: i64,
  mut hi: i64,
  mut ok: impl FnMut(i64) -> bool,
) -> Option<i64> {
  let end = hi;
  while lo < hi {
    let mid = lo + (hi.abs_diff(lo) / 2) as i64;
    if ok(mid) { hi = mid } else { lo = mid + 1 }
  }
  (hi < end).then_some(hi)
}

pub fn first_true_f64(
  lo: f64,
  hi: f64,
  mut ok: impl FnMut(f64) -> bool,
) -> Option<f64> {
  assert!(!lo.is_nan() && !hi.is_nan(), "a bound is NaN");
  // Numbers the floats in order; its own inverse
  let flip = |b: i64| if b < 0 { i64::MIN - b } else { b };
  let [l, h] = [lo, hi].map(|x| flip(x.to_bits() as i64));
  let float = |i| f64::from_bits(flip(i) as u64);
  first_true(l, h, |i| ok(float(i))).map(float)
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  #[test]
  fn agrees_with_a_scan() {
    for lo in -9..9 {
      for hi in -9..9 {
        for t in -10..10 {
          let got = first_true(lo, hi, |x| {
            assert!((lo..hi).contains(&x));
            x >= t
          });
          assert_eq!(got, (lo..hi).find(|&x| x >= t));
        }
      }
    }
  }

  #[test]
  fn the_widest_range_takes_64_calls_at_most() {
    let (min, max) = (i64::MIN, i64::MAX);
    for t in [min, min + 1, -1, 0, max - 1, max] {
      let mut calls = 0;
      let got = first_true(min, max, |x| {
        calls += 1;
        x >= t
      });
      assert_eq!(got, (t < max).then_some(t));
      assert!(calls <= 64);
    }
  }

  #[test]
  fn finds_the_exact_float() {
    let (mut rng, inf) = (Rng::new(1), f64::INFINITY);
    let mut a = vec![0.0, 5e-324, 1.0, f64::MAX, inf];
    let mut any = || f64::from_bits(rng.next_u64() >> 2);
    a.extend((0..6).map(|_| any()));
    a.extend(a.clone().iter().map(|x| -x));
    for &lo in &a {
      for &hi in &a {
        for &t in &a {
          let want = Some(t.max(lo)).filter(|&x| x < hi);
          assert_eq!(first_true_f64(lo, hi, |x| x >= t), want);
        }
      }
    }
  }

  #[test]
  #[should_panic(expected = "a bound is NaN")]
  fn nan_is_refused() {
    first_true_f64(0.0, f64::NAN, |_| true);
  }
}
