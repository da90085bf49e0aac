//! Binary indexed tree (BIT): point add, range sum; all such
//! sums must fit `i64`. If no item is negative, `search(k)` is
//! the first i with `sum(0, i + 1) > k`: over counts, the k-th
//! smallest value.
//!
//! Time: O(log n); 1 s for 2·10⁷ calls
//!
//! ```
//! # use martini::data_structures::fenwick::*;
//! let mut f = Fenwick::from_slice(&[2, 0, 1]); f.add(1, 4);
//! assert!(f.sum(1, 3) == 5 && f.search(6) == Some(2));
//! ```

#[derive(Clone)]
pub struct Fenwick(Vec<i64>); // sums of i & (i + 1)..=i

impl Fenwick {
  pub fn new(n: usize) -> Self {
    Fenwick(vec![0; n])
  }

  pub fn from_slice(a: &[i64]) -> Self {
    let mut t = a.to_vec();
    for i in 0..t.len() {
      for k in 0..i.trailing_ones() {
        t[i] += t[i - (1 << k)];
      }
    }
    Fenwick(t)
  }

  pub fn add(&mut self, mut i: usize, x: i64) {
    assert!(i < self.0.len(), "bad index");
    while let Some(sum) = self.0.get_mut(i) {
      (*sum, i) = (*sum + x, i | (i + 1));
    }
  }

  pub fn prefix(&self, mut r: usize) -> i64 {
    let mut sum = 0;
    while r > 0 {
      (sum, r) = (sum + self.0[r - 1], r & (r - 1));
    }
    sum
  }

  pub fn sum(&self, l: usize, r: usize) -> i64 {
    assert!(l <= r, "bad range");
    self.prefix(r) - self.prefix(l)
  }

  pub fn search(&self, mut k: i64) -> Option<usize> {
    let (t, mut i) = (&self.0, 0);
    for b in (0..=t.len().checked_ilog2()?).rev() {
      let j = i + (1 << b);
      if j <= t.len() && t[j - 1] <= k {
        (i, k) = (j, k - t[j - 1]);
      }
    }
    (i < t.len()).then_some(i)
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  #[test]
  fn sums_agree_with_a_plain_array() {
    let mut rng = Rng::new(1);
    for n in 0..70 {
      let big = i64::MAX / 140;
      let mut a: Vec<_> =
        (0..n).map(|_| rng.range(-big, big)).collect();
      let mut f = Fenwick::from_slice(&a);
      assert_eq!(f.sum(0, n), a.iter().sum());
      for _ in 0..5 * n {
        let (i, x) = (rng.below(n), rng.range(-big, big));
        f.add(i, x - a[i]);
        a[i] = x;
        let r = rng.below(n + 1);
        let l = rng.below(r + 1);
        assert_eq!(f.sum(l, r), a[l..r].iter().sum());
      }
    }
  }

  #[test]
  fn search_finds_the_kth_item_of_a_multiset() {
    let mut rng = Rng::new(2);
    for n in 0..70 {
      let mut f = Fenwick::new(n);
      let mut items: Vec<_> =
        (0..n).map(|_| rng.below(n)).collect();
      items.iter().for_each(|&i| f.add(i, 1));
      items.sort();
      for k in 0..n + 2 {
        assert_eq!(f.search(k as i64), items.get(k).copied());
      }
      assert_eq!(f.search(i64::MIN), (n > 0).then_some(0));
      assert_eq!(f.search(i64::MAX), None);
    }
  }

  #[test]
  fn only_range_sums_need_to_fit() {
    let (lo, hi) = (-i64::MAX, i64::MAX);
    let a = [hi, lo, hi, lo, 0, hi, lo, hi];
    let f = Fenwick::from_slice(&a);
    assert!((0..8).all(|i| f.sum(i, i + 1) == a[i]));
  }

  #[test]
  #[should_panic(expected = "bad index")]
  fn adding_past_the_end_is_refused() {
    Fenwick::new(3).add(3, 1);
  }

  #[test]
  #[should_panic(expected = "bad range")]
  fn a_reversed_range_is_refused() {
    Fenwick::new(3).sum(2, 1);
  }
}
