//! Disjoint sets (DSU) of `0..n`, for n below 2³¹. `union`
//! tells whether two sets became one.
//!
//! Time: O(α(n)) amortized; 1 s for 4·10⁷ calls
//!
//! ```
//! # use martini::data_structures::union_find::*;
//! let mut sets = UnionFind::new(4);
//! assert!(sets.union(0, 2) && sets.size(2) == 2);
//! ```

#[derive(Clone)]
pub struct UnionFind(Vec<i32>); // parent, or minus the size

impl UnionFind {
  pub fn new(n: usize) -> Self {
    UnionFind(vec![-1; n])
  }

  pub fn find(&mut self, mut u: usize) -> usize {
    while let Ok(p) = usize::try_from(self.0[u]) {
      if self.0[p] < 0 {
        return p;
      }
      (self.0[u], u) = (self.0[p], self.0[p] as usize);
    }
    u
  }

  pub fn same(&mut self, u: usize, v: usize) -> bool {
    self.find(u) == self.find(v)
  }

  pub fn size(&mut self, u: usize) -> usize {
    let root = self.find(u);
    -self.0[root] as usize
  }

  pub fn union(&mut self, u: usize, v: usize) -> bool {
    let (u, v, up) = (self.find(u), self.find(v), &mut self.0);
    let (u, v) = if up[u] > up[v] { (v, u) } else { (u, v) };
    if u != v {
      (up[u], up[v]) = (up[u] + up[v], u as i32);
    }
    u != v
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;

  #[test]
  fn agrees_with_relabelling() {
    let mut rng = Rng::new(1);
    for n in (0..40).cycle().take(400) {
      let mut sets = UnionFind::new(n);
      let mut label: Vec<_> = (0..n).collect();
      for _ in 0..2 * n {
        let (u, v) = (rng.below(n), rng.below(n));
        let (a, b) = (label[u], label[v]);
        assert_eq!(sets.clone().same(u, v), a == b);
        assert_eq!(sets.union(u, v), a != b);
        for x in label.iter_mut().filter(|x| **x == a) {
          *x = b;
        }
        let w = rng.below(n);
        let set = label.iter().filter(|&&x| x == label[w]);
        assert_eq!(sets.size(w), set.count());
        assert_eq!(label[sets.find(w)], label[w]);
      }
    }
  }

  #[test]
  fn a_long_path_stays_shallow_from_either_end() {
    let n = 1_000_000;
    for flip in [0, 1] {
      let mut sets = UnionFind::new(n);
      for u in 1..n {
        assert!(sets.union(u - flip, u + flip - 1));
      }
      let is_root = |p: i32| p < 0 || sets.0[p as usize] < 0;
      assert!(sets.0.iter().all(|&p| is_root(p)));
      assert_eq!(sets.size(0), n);
    }
  }
}
