//! Costs that the tests of the DP optimisations share.

use crate::contest::rng::Rng;

/// `cost[l][r]` for `l ≤ r ≤ n`: the weight of the random
/// ranges inside `l..r`. It obeys the quadrangle inequality,
/// never falls as the range grows, and has many ties.
pub fn range_costs(rng: &mut Rng, n: usize) -> Vec<Vec<i64>> {
  let mut cost = vec![vec![0; n + 1]; n + 1];
  for _ in 0..rng.below(3 * n + 1) {
    let from = rng.below(n);
    let (to, weight) =
      (from + 1 + rng.below(4), rng.range(1, 9));
    for row in &mut cost[..=from] {
      row.iter_mut().skip(to).for_each(|c| *c += weight);
    }
  }
  cost
}
