//! Rows, by index and in no set order, that hold each of
//! `0..columns` exactly once. A row lists distinct columns.
//! `exact_covers` yields all ways, and the next `optional`
//! columns may be held once or not at all; a row that has only
//! those is never taken. Needs fewer than 2³² entries.
//!
//! Time: exponential; 1 s for the pentomino tilings of 6 × 10
//!
//! Also: dancing links, DLX; Algorithm X, tiling, polyomino,
//! pentomino, set partitioning
//!
//! Source: Knuth's Algorithm X
//!
//! ```
//! # use martini::puzzles::exact_cover::*;
//! let rows = [vec![0, 1], vec![1, 2], vec![0]];
//! assert_eq!(exact_cover(3, &rows), Some(vec![1, 2]));
//! assert_eq!(count_exact_covers(3, &rows), 1);
//! assert_eq!(exact_covers(2, 1, &rows).count(), 2);
//! ```

#[track_caller]
pub fn exact_cover(
  columns: usize,
  rows: &[Vec<usize>],
) -> Option<Vec<usize>> {
  exact_covers(columns, 0, rows).next()
}

#[track_caller]
pub fn count_exact_covers(
  columns: usize,
  rows: &[Vec<usize>],
) -> u64 {
  assert_cover_rows(columns, rows);
  if columns > 128 {
    let mut search = WideCover::new(columns, columns, rows);
    return std::iter::from_fn(|| {
      search.next_cover().map(|_| 1)
    })
    .sum();
  }
  let mut masks: Vec<_> = rows
    .iter()
    .map(|r| column_mask(r.iter().copied()))
    .collect();
  // At most 2 MB, and little for a small problem
  let size =
    rows.len().clamp(2, 256).pow(2).next_power_of_two();
  let mut counter = CoverCounter {
    cache: vec![(0, 0, 0); size],
    numberings: 0,
  };
  counter.count(
    &mut masks,
    0..rows.len(),
    column_mask(0..columns),
    0,
  )
}

#[track_caller]
pub fn exact_covers(
  columns: usize,
  optional: usize,
  rows: &[Vec<usize>],
) -> impl Iterator<Item = Vec<usize>> + '_ {
  let width = columns + optional;
  assert_cover_rows(width, rows);
  let mut search: Box<dyn CoverSearch> = if width <= 128 {
    Box::new(NarrowCover::new(columns, rows))
  } else {
    Box::new(WideCover::new(columns, width, rows))
  };
  std::iter::from_fn(move || {
    Some(search.next_cover()?.to_vec())
  })
}

#[track_caller]
fn assert_cover_rows(width: usize, rows: &[Vec<usize>]) {
  let mut last = vec![usize::MAX; width];
  for (r, row) in rows.iter().enumerate() {
    for &c in row {
      assert!(c < width, "row {} has column {c} of {width}", r);
      assert!(last[c] != r, "row {} has column {c} twice", r);
      last[c] = r;
    }
  }
}

/// Every search branches on the open column with the fewest
/// live rows. A row is live while it meets no taken row.
trait CoverSearch {
  fn next_cover(&mut self) -> Option<&[usize]>;
}

/// A set of columns, as bits.
trait ColumnMask:
  Copy
  + Eq
  + Into<u128>
  + std::ops::BitAnd<Output = Self>
  + std::ops::BitOr<Output = Self>
  + std::ops::BitXor<Output = Self>
  + std::ops::Not<Output = Self>
{
  const NONE: Self;
  fn first(self) -> Self;
}

impl ColumnMask for u64 {
  const NONE: u64 = 0;
  fn first(self) -> u64 {
    self & self.wrapping_neg()
  }
}

impl ColumnMask for u128 {
  const NONE: u128 = 0;
  fn first(self) -> u128 {
    self & self.wrapping_neg()
  }
}

fn column_mask(columns: impl Iterator<Item = usize>) -> u128 {
  columns.fold(0, |mask, c| mask | 1 << c)
}

/// An open column with the fewest rows, or `None` if it has none.
fn scarcest_column<M: ColumnMask>(
  rows: impl ExactSizeIterator<Item = M> + Clone,
  open: M,
) -> Option<M> {
  // Many branches end here, so this has a pass of its own.
  if open & !rows.clone().fold(M::NONE, |all, m| all | m)
    != M::NONE
  {
    return None;
  }
  // Bit slicing: over[k] has the columns with over k rows.
  let mut over = [M::NONE; 4];
  for mask in rows.clone() {
    for k in (1..4).rev() {
      over[k] = over[k] | over[k - 1] & mask;
    }
    over[0] = over[0] | mask;
  }
  if let Some(&m) = over.iter().find(|&&m| open & !m != M::NONE)
  {
    return Some((open & !m).first());
  }
  // Rarer: bit c of plane[k] is bit k of column c's count.
  let (mut plane, bits) =
    ([M::NONE; 32], rows.len().ilog2() as usize + 1);
  for mut carry in rows {
    for p in &mut plane[..bits] {
      (*p, carry) = (*p ^ carry, *p & carry);
    }
  }
  let fewer =
    |m: M, &p: &M| if m & !p != M::NONE { m & !p } else { m };
  Some(plane[..bits].iter().rfold(open, fewer).first())
}

/// A part of a vector that holds each level's live rows, one
/// level after another. So nothing has to be undone.
type CoverList = std::ops::Range<usize>;

/// Lists, right after `list`, its rows that are to be kept.
fn keep_rows<T: Copy>(
  live: &mut Vec<T>,
  list: CoverList,
  keep: impl Fn(T) -> bool,
) -> CoverList {
  if live.len() < list.end + list.len() {
    live.extend_from_within(list.clone());
  }
  let ((old, new), mut n) = (live.split_at_mut(list.end), 0);
  // Always written and seldom kept, to spare a branch
  for &row in &old[list.start..] {
    new[n] = row;
    n += keep(row) as usize;
  }
  list.end..list.end + n
}

/// Counts for up to 128 columns. Rows need no names here, and
/// what is left to count depends only on the open columns.
struct CoverCounter {
  /// (open columns, their numbering, count)
  cache: Vec<(u128, u64, u64)>,
  numberings: u64,
}

impl CoverCounter {
  fn count<M: ColumnMask>(
    &mut self,
    live: &mut Vec<M>,
    list: CoverList,
    open: M,
    numbering: u64,
  ) -> u64 {
    if open == M::NONE {
      return 1;
    }
    let rows = live[list.clone()].iter().copied();
    if numbering == 0
      && rows.len() > 256
      && open.into().count_ones() <= 64
    {
      return self
        .count_in_64_bits(rows.map(M::into), open.into());
    }
    let Some(column) = scarcest_column(rows, open) else {
      return 0;
    };
    // Move the column's rows to the front: no child needs them.
    let mut rest = list.clone();
    for i in list.clone() {
      if live[i] & column != M::NONE {
        live.swap(i, rest.start);
        rest.start += 1;
      }
    }
    let mut sum = 0u64;
    for i in list.start..rest.start {
      let held = live[i];
      let key: u128 = (open ^ held).into();
      let mix = |x: u64| x.wrapping_mul(0x9e3779b97f4a7c15);
      let hash =
        mix(mix((key >> 64) as u64).swap_bytes() ^ key as u64);
      let slot =
        (hash >> (64 - self.cache.len().ilog2())) as usize;
      let (known, known_in, mut count) = self.cache[slot];
      if key == 0 || (known, known_in) != (key, numbering) {
        let list = keep_rows(live, rest.clone(), |m| {
          m & held == M::NONE
        });
        count = self.count(live, list, open ^ held, numbering);
        self.cache[slot] = (key, numbering, count);
      }
      sum = sum.checked_add(count).expect("2⁶⁴ covers or more");
    }
    sum
  }

  /// Numbers the open columns anew, which halves the work.
  fn count_in_64_bits(
    &mut self,
    rows: impl Iterator<Item = u128>,
    open: u128,
  ) -> u64 {
    let squeeze = |mut mask: u128| {
      let mut short = 0u64;
      while mask != 0 {
        short |= 1 << (open & (mask.first() - 1)).count_ones();
        mask ^= mask.first();
      }
      short
    };
    let mut live: Vec<_> = rows.map(squeeze).collect();
    let list = 0..live.len();
    self.numberings += 1;
    self.count(&mut live, list, squeeze(open), self.numberings)
  }
}

/// Lists the covers for up to 128 columns.
struct NarrowCover {
  masks: Vec<u128>,
  live: Vec<u32>,
  todo: Vec<NarrowBranch>,
  taken: Vec<usize>,
}

struct NarrowBranch {
  row: Option<usize>,
  depth: usize,
  /// The parent's live rows, and its open columns.
  list: CoverList,
  open: u128,
}

impl NarrowCover {
  fn new(columns: usize, rows: &[Vec<usize>]) -> Self {
    let (list, open) = (0..rows.len(), column_mask(0..columns));
    NarrowCover {
      masks: rows
        .iter()
        .map(|r| column_mask(r.iter().copied()))
        .collect(),
      live: (0..rows.len() as u32).collect(),
      todo: vec![NarrowBranch {
        row: None,
        depth: 0,
        list,
        open,
      }],
      taken: vec![],
    }
  }
}

impl CoverSearch for NarrowCover {
  fn next_cover(&mut self) -> Option<&[usize]> {
    let masks = &self.masks[..];
    loop {
      let NarrowBranch { row, depth, list, open } =
        self.todo.pop()?;
      self.taken.truncate(depth);
      self.taken.extend(row);
      let held = row.map_or(0, |r| masks[r]);
      let (open, depth) = (open & !held, self.taken.len());
      if open == 0 {
        return Some(&self.taken);
      }
      let list = keep_rows(&mut self.live, list, |r| {
        masks[r as usize] & held == 0
      });
      let live =
        self.live[list.clone()].iter().map(|&r| r as usize);
      let rows = live.clone().map(|r| masks[r]);
      let Some(column) = scarcest_column(rows, open) else {
        continue;
      };
      for r in live.rev().filter(|&r| masks[r] & column != 0) {
        let (row, list) = (Some(r), list.clone());
        self.todo.push(NarrowBranch { row, depth, list, open });
      }
    }
  }
}

/// Sparse sets in place of dancing links: what is removed is
/// swapped past the end of its set, and comes back when the
/// set grows again.
struct WideCover {
  /// Row r is `entries[row_start[r]..row_start[r + 1]]`.
  entries: Vec<CoverEntry>,
  row_start: Vec<usize>,
  /// Column c's live entries are `size[c]` from `start[c]`.
  slots: Vec<u32>,
  start: Vec<u32>,
  size: Vec<u32>,
  /// A ring of the open required columns, whose head is last.
  /// The others link to themselves.
  links: Vec<(usize, usize)>,
  /// The columns that shrank, latest last.
  trail: Vec<u32>,
  /// (row, depth, length of the trail)
  todo: Vec<(Option<usize>, usize, usize)>,
  taken: Vec<usize>,
}

#[derive(Clone, Copy)]
struct CoverEntry {
  row: u32,
  column: u32,
  slot: u32,
}

impl WideCover {
  fn new(
    columns: usize,
    width: usize,
    rows: &[Vec<usize>],
  ) -> Self {
    let mut start = vec![0; width + 1];
    rows.iter().flatten().for_each(|&c| start[c + 1] += 1);
    (0..width).for_each(|c| start[c + 1] += start[c]);
    let mut slots = vec![0; start[width] as usize];
    let mut size = vec![0; width];
    let (mut entries, mut row_start) = (vec![], vec![0]);
    for (row, list) in (0..).zip(rows) {
      for &c in list {
        let slot = start[c] + size[c];
        size[c] += 1;
        slots[slot as usize] = entries.len() as u32;
        entries.push(CoverEntry {
          row,
          column: c as u32,
          slot,
        });
      }
      row_start.push(entries.len());
    }
    let mut links: Vec<_> =
      (0..=width).map(|c| (c, c)).collect();
    let ring = || (0..columns).chain([width]);
    for (c, next) in ring().zip(ring().cycle().skip(1)) {
      (links[c].1, links[next].0) = (next, c);
    }
    WideCover {
      entries,
      row_start,
      slots,
      start,
      size,
      links,
      trail: vec![],
      todo: vec![(None, 0, 0)],
      taken: vec![],
    }
  }

  fn live_slots(&self, c: usize) -> std::ops::Range<usize> {
    self.start[c] as usize
      ..(self.start[c] + self.size[c]) as usize
  }

  fn is_open(&self, c: usize) -> bool {
    let before = self.links[c].0;
    before != c && self.links[before].1 == c
  }

  /// False as soon as an open column is left with no row.
  fn take(&mut self, r: usize) -> bool {
    self.taken.push(r);
    let mut own = self.row_start[r]..self.row_start[r + 1];
    for entry in &self.entries[own.clone()] {
      let (before, after) = self.links[entry.column as usize];
      (self.links[before].1, self.links[after].0) =
        (after, before);
    }
    own.all(|e| {
      self.remove_rows(self.entries[e].column as usize)
    })
  }

  /// Takes the rows of column c out of their other columns.
  fn remove_rows(&mut self, c: usize) -> bool {
    for slot in self.live_slots(c) {
      let own = self.slots[slot] as usize;
      let r = self.entries[own].row as usize;
      for e in self.row_start[r]..self.row_start[r + 1] {
        if e != own {
          let CoverEntry { column, slot, .. } = self.entries[e];
          let d = column as usize;
          self.size[d] -= 1;
          let end = self.start[d] + self.size[d];
          let moved = self.slots[end as usize];
          self.slots[slot as usize] = moved;
          self.slots[end as usize] = e as u32;
          self.entries[moved as usize].slot = slot;
          self.entries[e].slot = end;
          self.trail.push(column);
          if self.size[d] == 0 && self.is_open(d) {
            return false;
          }
        }
      }
    }
    true
  }

  fn scarcest(&self) -> Option<usize> {
    let head = self.size.len();
    let (mut c, mut best) =
      (self.links[head].1, (u32::MAX, None));
    while c != head && best.0 > 1 {
      if self.size[c] < best.0 {
        best = (self.size[c], Some(c));
      }
      c = self.links[c].1;
    }
    best.1
  }
}

impl CoverSearch for WideCover {
  fn next_cover(&mut self) -> Option<&[usize]> {
    loop {
      let (row, depth, mark) = self.todo.pop()?;
      for c in self.trail.drain(mark..) {
        self.size[c as usize] += 1;
      }
      for r in self.taken.drain(depth..).rev() {
        for e in
          (self.row_start[r]..self.row_start[r + 1]).rev()
        {
          let c = self.entries[e].column as usize;
          let (before, after) = self.links[c];
          (self.links[before].1, self.links[after].0) = (c, c);
        }
      }
      if row.is_some_and(|r| !self.take(r)) {
        continue;
      }
      let Some(c) = self.scarcest() else {
        return Some(&self.taken);
      };
      let (depth, mark) = (self.taken.len(), self.trail.len());
      for slot in self.live_slots(c).rev() {
        let r = self.entries[self.slots[slot] as usize].row;
        self.todo.push((Some(r as usize), depth, mark));
      }
    }
  }
}

#[cfg(test)]
mod tests {
  use super::*;
  use crate::contest::rng::Rng;
  use crate::puzzles::testing::pentomino_rows;

  fn as_set(cover: Vec<usize>) -> u32 {
    cover.iter().map(|r| 1 << r).sum()
  }

  #[test]
  fn agrees_with_trying_every_set_of_rows() {
    let mut rng = Rng::new(1);
    for _ in 0..600 {
      let (columns, optional) = (rng.below(6), rng.below(3));
      let mut rows = vec![vec![]; rng.below(10)];
      for row in &mut rows {
        row.extend(
          (0..columns + optional).filter(|_| rng.below(3) == 0),
        );
        rng.shuffle(row);
      }
      let is_cover = |set: &u32| {
        let taken = || {
          (0..rows.len())
            .filter(|r| set >> r & 1 > 0)
            .map(|r| &rows[r])
        };
        let held =
          |c| taken().filter(|r| r.contains(&c)).count();
        taken().all(|r| r.iter().any(|&c| c < columns))
          && (0..columns).all(|c| held(c) == 1)
          && (columns..columns + optional).all(|c| held(c) < 2)
      };
      let want: Vec<_> =
        (0..1 << rows.len()).filter(is_cover).collect();
      // Columns that no row has change only the method.
      for optional in [optional, 200] {
        let mut got: Vec<_> =
          exact_covers(columns, optional, &rows)
            .map(as_set)
            .collect();
        got.sort();
        assert_eq!(got, want);
      }
      if optional == 0 {
        let one = exact_cover(columns, &rows).map(as_set);
        assert!(one.map_or(want.is_empty(), |s| is_cover(&s)));
      }
    }
  }

  #[test]
  fn counts_queens_with_optional_diagonals() {
    // OEIS A000170
    for (n, want) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92]) {
      let queen =
        |(r, c)| vec![r, n + c, 2 * n + r + c, 5 * n + r - c];
      let rows: Vec<_> =
        (0..n * n).map(|i| queen((i / n, i % n))).collect();
      for optional in [4 * n, 200] {
        assert_eq!(
          exact_covers(2 * n, optional, &rows).count(),
          want
        );
      }
    }
  }

  #[test]
  fn pentominoes_tile_3_by_20_in_two_ways_and_their_images() {
    assert_eq!(
      exact_covers(72, 0, &pentomino_rows(20, 3)).count(),
      8
    );
  }

  #[test]
  fn takes_as_many_rows_as_columns() {
    for n in [0, 127, 128, 129, 2000] {
      let rows: Vec<_> = (0..n).map(|c| vec![c]).collect();
      assert_eq!(exact_cover(n, &rows).unwrap().len(), n);
      assert_eq!(exact_cover(n + 1, &rows), None);
    }
  }

  // Not on paper

  #[test]
  fn counts_the_partitions_of_a_set() {
    // The Bell numbers, OEIS A000110
    for (n, want) in (0..).zip([1, 1, 2, 5, 15, 52, 203, 877]) {
      let members = |set: usize| {
        (0..n).filter(|c| set >> c & 1 > 0).collect()
      };
      let rows: Vec<_> = (0..1 << n).map(members).collect();
      assert_eq!(count_exact_covers(n, &rows), want);
    }
  }

  #[test]
  fn counting_agrees_with_listing() {
    let mut rng = Rng::new(2);
    let rounds = if cfg!(debug_assertions) { 1 } else { 4 };
    for columns in [1, 9, 64, 65, 80, 128, 129].repeat(rounds) {
      // Runs of neighbours, and so many that they are renumbered
      let mut rows = vec![];
      for _ in 0..columns * 6 {
        let start = rng.below(columns);
        let end = columns.min(
          start + 1 + columns / 8 + rng.below(columns / 3 + 1),
        );
        rows.push((start..end).collect());
      }
      let listed =
        exact_covers(columns, 0, &rows).count() as u64;
      assert_eq!(count_exact_covers(columns, &rows), listed);
    }
    assert_eq!(
      count_exact_covers(72, &pentomino_rows(20, 3)),
      8
    );
  }

  #[test]
  fn counts_in_different_numberings_are_kept_apart() {
    // Column 80 takes either half, and leaves the other.
    let mut rng = Rng::new(3);
    let mut rows: Vec<Vec<_>> =
      vec![(0..40).chain([80]).collect(), (40..81).collect()];
    for half in [0, 40].repeat(300) {
      let start = rng.below(8) * 5;
      let end = 40.min(start + 10 + rng.below(5) * 5);
      rows.push((half + start..half + end).collect());
    }
    let listed = exact_covers(81, 0, &rows).count() as u64;
    assert_eq!(count_exact_covers(81, &rows), listed);
  }

  #[test]
  fn dominoes_tile_10_by_10_in_too_many_ways_to_list() {
    let across =
      (0..100).filter(|i| i % 10 < 9).map(|i| vec![i, i + 1]);
    let rows: Vec<_> =
      across.chain((0..90).map(|i| vec![i, i + 10])).collect();
    // OEIS A004003
    assert_eq!(count_exact_covers(100, &rows), 258_584_046_368);
  }

  #[test]
  #[should_panic(expected = "2⁶⁴ covers or more")]
  fn a_count_past_the_type_is_refused() {
    let rows: Vec<_> = (0..128).map(|r| vec![r / 2]).collect();
    count_exact_covers(64, &rows);
  }

  #[test]
  #[ignore = "slow"]
  fn pentominoes_tile_6_by_10_in_9356_ways() {
    // Haselgrove and Haselgrove's 2,339, in four orientations
    assert_eq!(
      count_exact_covers(72, &pentomino_rows(10, 6)),
      9356
    );
  }

  #[test]
  fn a_long_chain_of_forced_rows_needs_no_stack() {
    let rows: Vec<_> =
      (1..200_000).map(|c| vec![c - 1, c]).collect();
    assert_eq!(count_exact_covers(200_000, &rows), 1);
  }

  #[test]
  #[should_panic(expected = "row 1 has column 2 of 2")]
  fn a_column_out_of_range_is_refused() {
    exact_cover(2, &[vec![0], vec![2]]);
  }

  #[test]
  #[should_panic(expected = "row 0 has column 1 twice")]
  fn a_repeated_column_is_refused() {
    count_exact_covers(2, &[vec![1, 0, 1]]);
  }
}
