//! The number of ways to place n queens on an n × n board so
//! that no two attack each other. Needs n ≤ 27.
//!
//! Time: about 6 times more for each n; 1 s at n = 16
//!
//! ```
//! # use martini::puzzles::count_queens::*;
//! assert_eq!(count_queens(8), 92);
//! ```

pub fn count_queens(n: usize) -> u64 {
  assert!(n <= 27, "n must be at most 27");
  // Free columns, both attacked diagonals, squares left to try
  let mut stack = vec![[0u32; 4]; 128 * n * n];
  let mut total = (n == 0) as u64;
  for first in 0..n.div_ceil(2) {
    stack[0] = [(1 << n) - 1, 0, 0, 1 << first];
    let (mut top, mut found) = (1usize, 0);
    while top > 0 {
      // A batch of states at a time needs no branches
      let batch = stack[top.saturating_sub(128)..top].to_vec();
      top -= batch.len();
      for [cols, l, r, todo] in batch {
        let q = todo & todo.wrapping_neg();
        stack[top] = [cols, l, r, todo ^ q];
        top += (todo != q) as usize;
        let (cols, l, r) =
          (cols ^ q, (l | q) << 1, (r | q) >> 1);
        stack[top] = [cols, l, r, cols & !(l | r)];
        top += (stack[top][3] != 0) as usize;
        found += (cols == 0) as u64;
      }
    }
    total += found << (2 * first + 1 < n) as u32; // mirrored
  }
  total
}

#[cfg(test)]
mod tests {
  use super::*;

  fn completions(n: usize, cols: &mut Vec<usize>) -> u64 {
    let row = cols.len();
    let mut count = (row == n) as u64;
    for c in 0..n {
      if (0..row)
        .all(|r| cols[r] != c && cols[r].abs_diff(c) != row - r)
      {
        cols.push(c);
        count += completions(n, cols);
        cols.pop();
      }
    }
    count
  }

  #[test]
  fn agrees_with_trying_every_square() {
    for n in 0..10 {
      assert_eq!(count_queens(n), completions(n, &mut vec![]));
    }
  }

  #[test]
  fn gives_the_values_of_oeis_a000170() {
    let known = [
      1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200,
      73712,
    ];
    for (n, count) in known.into_iter().enumerate() {
      assert_eq!(count_queens(n), count, "n = {n}");
    }
  }

  #[test]
  #[should_panic(expected = "n must be at most 27")]
  fn too_large_a_board_is_refused() {
    count_queens(28);
  }
}
