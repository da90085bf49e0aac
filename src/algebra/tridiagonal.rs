//! Row i, `[l, d, u, b]`, says l·xᵢ₋₁ + d·xᵢ + u·xᵢ₊₁ = b, with x
//! = 0 outside `0..n`. Rows are swapped as needed, so the
//! diagonal need not dominate. `None` if a pivot is exactly 0.
//!
//! Time: O(n)
//!
//! ```
//! # use martini::algebra::tridiagonal::*;
//! let rows = [[0.0, 0.0, 1.0, 5.0], [2.0, 1.0, 0.0, 7.0]];
//! assert_eq!(tridiagonal(&rows), Some(vec![1.0, 5.0]));
//! ```

pub fn tridiagonal(rows: &[[f64; 4]]) -> Option<Vec<f64>> {
  // Row 0 of `a` says x₋₁ = 0; each is shifted to its diagonal
  let (n, mut a) = (rows.len(), vec![[1f64, 0.0, 0.0, 0.0]]);
  for (i, mut v) in rows.iter().copied().enumerate() {
    if v[0].abs() > a[i][0].abs() {
      std::mem::swap(&mut v, &mut a[i]);
    }
    let rest = |j: usize| v[j] - v[0] / a[i][0] * a[i][j];
    a.push([rest(1), rest(2), 0.0, rest(3)]);
  }
  let mut x = vec![0.0; n + 2];
  for (i, &[d, u, w, b]) in a[1..].iter().enumerate().rev() {
    x[i] = (b - u * x[i + 1] - w * x[i + 2]) / d;
  }
  a.iter().all(|v| v[0] != 0.0).then(|| x[..n].to_vec())
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::algebra::testing::*;
  use crate::contest::rng::Rng;

  #[test]
  fn solves_exactly_the_regular_systems() {
    let mut rng = Rng::new(1);
    for round in 0..4000 {
      let (n, limit) = (rng.below(7), [1, 5][round % 2]);
      let v = matrix(&mut rng, n, 4, limit);
      let entry = |i: usize, j: usize| {
        if i.abs_diff(j) < 2 { v[i][j + 1 - i] } else { 0 }
      };
      let a: Vec<Vec<_>> = (0..n)
        .map(|i| (0..n).map(|j| entry(i, j)).collect())
        .collect();
      let rows: Vec<_> = v
        .iter()
        .map(|v| floats(v).try_into().unwrap())
        .collect();
      let got = tridiagonal(&rows);
      if exact_det(&a) == 0 {
        // Larger entries round, and can leave a tiny pivot
        assert!(limit > 1 || n > 4 || got.is_none());
        continue;
      }
      let x = got.unwrap();
      for i in 0..n {
        assert!(
          (dot(&floats(&a[i]), &x) - rows[i][3]).abs() < 1e-9
        );
      }
    }
  }

  #[test]
  fn finds_how_long_a_random_walk_lasts() {
    let n = 100_000;
    let x =
      tridiagonal(&vec![[-0.5, 1.0, -0.5, 1.0]; n]).unwrap();
    for i in 0..n {
      assert!(
        (x[i] / ((i + 1) * (n - i)) as f64 - 1.0).abs() < 1e-6
      );
    }
  }
}
