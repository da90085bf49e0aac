//! Runs `f` on a stack of `mb` MiB, for deep recursion. Make
//! `Input` and `Output` inside `f`.
//!
//! Time: O(1)
//!
//! ```
//! # use martini::contest::big_stack::*;
//! # fn solve() {}
//! fn main() { with_big_stack(256, solve) }
//! ```

pub fn with_big_stack(mb: usize, f: impl FnOnce() + Send) {
  let new = std::thread::Builder::new().stack_size(mb << 20);
  std::thread::scope(|s| drop(new.spawn_scoped(s, f).unwrap()))
}

#[cfg(test)]
mod tests {
  use super::*;
  use std::hint::black_box;

  fn descend(depth: usize) -> usize {
    let frame = [1u8; 1024];
    black_box(&frame);
    let below = if depth > 1 { descend(depth - 1) } else { 0 };
    below + black_box(&frame)[0] as usize
  }

  #[test]
  fn recurses_through_twenty_megabytes() {
    let mut depth = 0;
    with_big_stack(128, || depth = descend(20000));
    assert_eq!(depth, 20000);
  }

  #[test]
  #[should_panic]
  fn a_panic_reaches_the_caller() {
    with_big_stack(1, || panic!("wrong"));
  }
}
