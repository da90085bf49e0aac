//! Folds a nonempty range of a fixed array. `op` must be
//! associative with `op(x, x) == x`: min, max, gcd, and, or.
//!
//! Time: O(1); O(n log n) time and memory to build
//!
//! ```
//! # use martini::data_structures::sparse_table::*;
//! let table = SparseTable::new(&[5, 2, 7, 4], i32::min);
//! assert_eq!(table.query(2, 4), 4);
//! ```

#[derive(Clone)]
pub struct SparseTable<T, F>([Vec<Vec<T>>; 2], F);

impl<T: Copy, F: Fn(T, T) -> T> SparseTable<T, F> {
  pub fn new(a: &[T], op: F) -> Self {
    let table = |mut t: Vec<Vec<T>>, most: usize| {
      for k in 0..t[0].len().clamp(1, most).ilog2() as usize {
        let pairs = t[k].iter().zip(&t[k][1 << k..]);
        t.push(pairs.map(|(&x, &y)| op(x, y)).collect());
      }
      t
    };
    // Spans above 16 start only at multiples of 16
    let fine = table(vec![a.to_vec()], 16);
    let blocks = fine[fine.len() - 1].iter().step_by(16);
    let coarse = table(vec![blocks.copied().collect()], !0);
    SparseTable([fine, coarse], op)
  }

  pub fn query(&self, l: usize, r: usize) -> T {
    assert!(l < r, "empty range");
    let SparseTable([fine, coarse], op) = self;
    let get = |t: &[Vec<T>], l: usize, r: usize| {
      let k = (r - l).ilog2() as usize;
      op(t[k][l], t[k][r - (1 << k)])
    };
    if r - l < 32 {
      return get(fine, l, r);
    }
    let middle = get(coarse, l.div_ceil(16), r / 16);
    op(op(fine[4][l], middle), fine[4][r - 16])
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  #[test]
  fn agrees_with_folding_every_range() {
    let mut rng = Rng::new(1);
    let ops: [fn(i64, i64) -> i64; 4] =
      [i64::min, i64::max, |x, _| x, |_, y| y];
    for n in (0..67).chain([127, 128, 129, 300]) {
      let mut a: Vec<_> =
        (0..n).map(|_| rng.range(-200, 200)).collect();
      for x in [i64::MIN, i64::MAX].into_iter().take(n) {
        a[rng.below(n)] = x;
      }
      for op in ops {
        let table = SparseTable::new(&a, op);
        for l in 0..n {
          let mut want = a[l];
          for r in l + 1..=n {
            want = op(want, a[r - 1]);
            assert_eq!(table.query(l, r), want);
          }
        }
      }
    }
  }

  #[test]
  #[should_panic(expected = "empty range")]
  fn an_empty_range_is_refused() {
    SparseTable::new(&[1, 2], u8::min).query(1, 1);
  }
}
