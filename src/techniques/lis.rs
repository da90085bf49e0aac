//! The indices of a longest strictly increasing, or
//! non-decreasing, subsequence. Needs n ≤ 2³².
//!
//! Time: O(n log n); 1 s at n = 5·10⁷
//!
//! ```
//! # use martini::techniques::lis::*;
//! assert_eq!(lis(&[1, 3, 1, 1]), [0, 1]);
//! assert_eq!(lis_non_decreasing(&[1, 3, 1, 1]), [0, 2, 3]);
//! ```

pub fn lis<T: Ord + Copy>(a: &[T]) -> Vec<usize> {
  lis_by(a, |x, y| x < y)
}

pub fn lis_non_decreasing<T: Ord + Copy>(
  a: &[T],
) -> Vec<usize> {
  lis_by(a, |x, y| x <= y)
}

fn lis_by<T: Copy>(
  a: &[T],
  less: impl Fn(T, T) -> bool,
) -> Vec<usize> {
  // tails[k] is the least end of a subsequence of k + 1 items
  let (mut tails, mut level) = (vec![], vec![]);
  for &x in a {
    let k = tails.partition_point(|&t| less(t, x));
    if k == tails.len() {
      tails.push(x);
    }
    tails[k] = x;
    level.push(k as u32);
  }
  let mut k = tails.len();
  let mut best = vec![0; k];
  for i in (0..a.len()).rev() {
    if level[i] as usize + 1 == k {
      k -= 1;
      best[k] = i;
    }
  }
  best
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  fn by_every_predecessor(a: &[i64], strict: bool) -> usize {
    let mut ending = vec![1; a.len()];
    for i in 0..a.len() {
      for j in 0..i {
        if a[j] < a[i] || !strict && a[j] == a[i] {
          ending[i] = ending[i].max(ending[j] + 1);
        }
      }
    }
    ending.into_iter().max().unwrap_or(0)
  }

  fn by_plain_search(a: &[i64], strict: bool) -> usize {
    let mut tails = vec![];
    for &x in a {
      let k =
        tails.partition_point(|&t| t < x || !strict && t == x);
      match tails.get_mut(k) {
        Some(tail) => *tail = x,
        None => tails.push(x),
      }
    }
    tails.len()
  }

  fn check(a: &[i64], length: fn(&[i64], bool) -> usize) {
    for (got, strict) in
      [(lis(a), true), (lis_non_decreasing(a), false)]
    {
      assert_eq!(got.len(), length(a, strict));
      assert!(got.iter().all(|&i| i < a.len()));
      for w in got.windows(2) {
        let (x, y) = (a[w[0]], a[w[1]]);
        assert!(w[0] < w[1] && (x < y || !strict && x == y));
      }
    }
  }

  /// A rising or falling line with noise, and a few outliers.
  fn noisy_line(rng: &mut Rng, n: usize) -> Vec<i64> {
    let (slope, noise) = (rng.range(-1, 5), 1 << rng.below(12));
    let item = |i| match rng.below(20) {
      0 => rng.range(-9, n as i64),
      _ => i * slope / 2 + rng.range(0, noise),
    };
    (0..n as i64).map(item).collect()
  }

  #[test]
  fn agrees_with_trying_every_predecessor() {
    let mut rng = Rng::new(1);
    for _ in 0..2000 {
      let a: Vec<_> =
        (0..rng.below(12)).map(|_| rng.range(-3, 4)).collect();
      check(&a, by_every_predecessor);
    }
    for n in 0..300 {
      check(&noisy_line(&mut rng, n), by_every_predecessor);
    }
  }

  #[test]
  fn long_inputs_agree_with_the_plain_binary_search() {
    let mut rng = Rng::new(2);
    for _ in 0..40 {
      check(&noisy_line(&mut rng, 5000), by_plain_search);
    }
    check(&Vec::from_iter(0..70_000), by_plain_search);
  }

  #[test]
  fn no_value_is_special() {
    assert!(lis::<i64>(&[]).is_empty());
    assert!(lis_non_decreasing::<i64>(&[]).is_empty());
    assert_eq!(lis(&[i64::MIN, i64::MAX]), [0, 1]);
    assert_eq!(lis(&[i64::MAX; 99]).len(), 1);
    assert_eq!(lis_non_decreasing(&[i64::MIN; 99]).len(), 99);
    assert_eq!(lis(&["b", "a", "ab", "b"]), [1, 2, 3]);
  }

  #[test]
  fn equal_items_count_only_when_non_decreasing() {
    assert_eq!(lis(&[1, 3, 1, 1]).len(), 2);
    assert_eq!(lis_non_decreasing(&[1, 3, 1, 1]).len(), 3);
  }
}
