//! Knapsack: the greatest sum of a subset of `a` that is at
//! most `limit`.
//!
//! Time: O(n · max); 1 s for n · max = 5·10⁸
//!
//! ```
//! # use martini::techniques::subset_sum::*;
//! assert_eq!(subset_sum(&[6, 5, 9, 5], 13), 11);
//! ```

pub fn subset_sum(a: &[usize], limit: usize) -> usize {
  let (mut sum, mut taken) = (0, 0);
  while taken < a.len() && a[taken] <= limit - sum {
    (sum, taken) = (sum + a[taken], taken + 1);
  }
  if taken == a.len() {
    return sum;
  }
  let w = *a.iter().max().unwrap();
  // Sum limit + 1 - w + j can still drop keep[j] - 1 items
  let mut keep = vec![0; 2 * w];
  keep[w - 1 - (limit - sum)] = taken as i32 + 1;
  for &x in &a[taken..] {
    let old = keep.clone();
    for (new, &k) in keep[x..].iter_mut().zip(&old[..w]) {
      *new = k.max(*new);
    }
    for j in (w..w + x).rev() {
      for k in old[j].max(1)..keep[j] {
        let to = j - a[k as usize - 1];
        keep[to] = keep[to].max(k);
      }
    }
  }
  let best = keep[..w].iter().rposition(|&k| k > 0);
  limit + 1 + best.unwrap() - w
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  #[test]
  fn agrees_with_listing_every_sum() {
    let mut rng = Rng::new(1);
    for _ in 0..1500 {
      let (n, max) = (rng.below(11), 1 + rng.below(30));
      let a: Vec<_> = (0..n).map(|_| rng.below(max)).collect();
      let mut sums = std::collections::BTreeSet::from([0]);
      for x in &a {
        sums.extend(sums.clone().iter().map(|s| s + x));
      }
      for limit in (0..=n * max).chain([usize::MAX]) {
        let want = sums.range(..=limit).next_back();
        assert_eq!(Some(&subset_sum(&a, limit)), want);
      }
    }
  }

  #[test]
  fn even_items_miss_an_odd_limit_by_one() {
    let mut rng = Rng::new(2);
    let a: Vec<_> =
      (0..4000).map(|_| 2 * rng.below(500)).collect();
    let half: usize = a.iter().step_by(2).sum();
    assert_eq!(subset_sum(&a, half + 1), half);
  }
}
