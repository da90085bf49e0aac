//! The Data structures chapter beside the textbook forms of the same structures.

mod common;

use common::{compare, quick};
use criterion::{Criterion, criterion_group, criterion_main};
use martini::contest::rng::Rng;
use martini::data_structures::bitset::Bitset;
use martini::data_structures::fenwick::Fenwick;
use martini::data_structures::lazy_segment_tree::LazyTree;
use martini::data_structures::ordered_set::OrderedSet;
use martini::data_structures::segment_tree::SegmentTree;
use martini::data_structures::sparse_table::SparseTable;
use martini::data_structures::treap::Treap;
use martini::data_structures::union_find::UnionFind;

const N: usize = 200_000;

fn random_values() -> Vec<i64> {
    let mut rng = Rng::new(1);
    (0..N).map(|_| rng.range(0, 1000)).collect()
}

/// Nonempty ranges of `0..N`.
fn random_ranges(count: usize) -> Vec<(usize, usize)> {
    let mut rng = Rng::new(2);
    let ends = (0..count).map(|_| (rng.below(N), rng.below(N)));
    ends.map(|(a, b)| (a.min(b), a.max(b) + 1)).collect()
}

/// The recursive segment tree of sums, with range add. Node 1 covers `0..N`.
struct RecursiveTree {
    sum: Vec<i64>,
    pending: Vec<i64>,
}

impl RecursiveTree {
    fn new() -> Self {
        RecursiveTree { sum: vec![0; 4 * N], pending: vec![0; 4 * N] }
    }

    /// Adds `x` to each item of `l..r`, and returns their new sum.
    fn add(&mut self, i: usize, (lo, hi): (usize, usize), l: usize, r: usize, x: i64) -> i64 {
        if r <= lo || hi <= l {
            return 0;
        }
        if l <= lo && hi <= r {
            self.sum[i] += x * (hi - lo) as i64;
            self.pending[i] += x;
            return self.sum[i];
        }
        let (mid, pending) = ((lo + hi) / 2, std::mem::take(&mut self.pending[i]));
        let mut total = 0;
        for (child, span) in [(2 * i, (lo, mid)), (2 * i + 1, (mid, hi))] {
            self.sum[child] += pending * (span.1 - span.0) as i64;
            self.pending[child] += pending;
            total += self.add(child, span, l, r, x);
        }
        self.sum[i] = self.sum[2 * i] + self.sum[2 * i + 1];
        total
    }
}

fn range_sums(c: &mut Criterion) {
    let ranges = random_ranges(N);
    // Each step sums a range, then adds 1 to its first item or to all of it.
    let recursive = |whole: bool| {
        let mut tree = RecursiveTree::new();
        let step = |&(l, r): &(usize, usize)| {
            let sum = tree.add(1, (0, N), l, r, 0);
            tree.add(1, (0, N), l, if whole { r } else { l + 1 }, 1);
            sum
        };
        ranges.iter().map(step).sum::<i64>()
    };
    let fenwick = || {
        let (mut tree, mut total) = (Fenwick::new(N), 0);
        for &(l, r) in &ranges {
            total += tree.sum(l, r);
            tree.add(l, 1);
        }
        total
    };
    compare(c, "fenwick, 2*10^5 adds and sums", fenwick, || recursive(false));
    let add = |x: i64, y: i64| x + y;
    let segment_tree = || {
        let (mut tree, mut total) = (SegmentTree::new(&vec![0; N], 0, add), 0);
        for &(l, r) in &ranges {
            total += tree.query(l, r);
            tree.set(l, tree.query(l, l + 1) + 1);
        }
        total
    };
    compare(c, "segment_tree, 2*10^5 adds and sums", segment_tree, || recursive(false));
    let lazy = || {
        let apply = |sum, x: i64, len| sum + x * len as i64;
        let (mut tree, mut total) = (LazyTree::new(&vec![0; N], 0, add, 0, apply, add), 0);
        for &(l, r) in &ranges {
            total += tree.query(l, r);
            tree.update(l, r, 1);
        }
        total
    };
    compare(c, "lazy_segment_tree, 2*10^5 range adds and sums", lazy, || recursive(true));
}

fn range_minima(c: &mut Criterion) {
    let (a, ranges) = (random_values(), random_ranges(N));
    let ours = || {
        let table = SparseTable::new(&a, i64::min);
        ranges.iter().map(|&(l, r)| table.query(l, r)).sum::<i64>()
    };
    let full_table = || {
        let mut rows = vec![a.clone()];
        for k in 0..N.ilog2() as usize {
            let pairs = rows[k].iter().zip(&rows[k][1 << k..]);
            rows.push(pairs.map(|(&x, &y)| x.min(y)).collect());
        }
        let least = |&(l, r): &(usize, usize)| {
            let k = (r - l).ilog2() as usize;
            rows[k][l].min(rows[k][r - (1 << k)])
        };
        ranges.iter().map(least).sum()
    };
    compare(c, "sparse_table, 2*10^5 items and queries", ours, full_table);
}

fn disjoint_sets(c: &mut Criterion) {
    fn find(parent: &mut [usize], u: usize) -> usize {
        if parent[u] != u {
            parent[u] = find(parent, parent[u]);
        }
        parent[u]
    }
    let edges = random_ranges(N);
    let ours = || {
        let mut sets = UnionFind::new(N + 1);
        edges.iter().filter(|&&(u, v)| sets.union(u, v)).count()
    };
    let by_rank = || {
        let (mut parent, mut rank, mut unions) = (Vec::from_iter(0..=N), vec![0; N + 1], 0);
        for &(u, v) in &edges {
            let (u, v) = (find(&mut parent, u), find(&mut parent, v));
            let (low, high) = if rank[u] < rank[v] { (u, v) } else { (v, u) };
            if low != high {
                (parent[low], rank[high]) = (high, rank[high].max(rank[low] + 1));
                unions += 1;
            }
        }
        unions
    };
    compare(c, "union_find, 2*10^5 unions", ours, by_rank);
}

fn ranks(c: &mut Criterion) {
    let mut keys = Vec::from_iter(0..N as u32 / 2);
    Rng::new(3).shuffle(&mut keys);
    let ours = || {
        let (mut set, mut total) = (OrderedSet::new(), 0);
        for &x in &keys {
            total += set.rank(x);
            set.insert(x);
        }
        total
    };
    let sorted_vec = || {
        let (mut set, mut total) = (vec![], 0);
        for &x in &keys {
            let rank = set.partition_point(|&y| y < x);
            set.insert(rank, x);
            total += rank;
        }
        total
    };
    compare(c, "ordered_set, 10^5 ranks and insertions", ours, sorted_vec);
}

fn reversals(c: &mut Criterion) {
    let (a, ranges) = (random_values(), random_ranges(10_000));
    let ours = || {
        let (mut treap, mut all) = (Treap::new(0, |_, _| 0, |x, (), _| x, |(), ()| ()), 0);
        for &x in &a {
            let leaf = treap.leaf(x);
            all = treap.merge(all, leaf);
        }
        for &(l, r) in &ranges {
            let (rest, right) = treap.split(all, r);
            let (left, middle) = treap.split(rest, l);
            treap.reverse(middle);
            let rest = treap.merge(left, middle);
            all = treap.merge(rest, right);
        }
        let mut items = vec![];
        treap.list(all, &mut items);
        items
    };
    let in_place = || {
        let mut items = a.clone();
        ranges.iter().for_each(|&(l, r)| items[l..r].reverse());
        items
    };
    compare(c, "treap, 10^4 reversals of 2*10^5 items", ours, in_place);
}

fn subset_sums(c: &mut Criterion) {
    let weights = &random_values()[..400];
    let ours = || {
        let mut sums = Bitset::new(N);
        sums.set(0, true);
        for &w in weights {
            sums.combine(&sums.shifted(w as isize), |x, y| x | y);
        }
        sums.count()
    };
    let flags = || {
        let mut sums = vec![false; N];
        sums[0] = true;
        for &w in weights {
            (w as usize..N).rev().for_each(|s| sums[s] |= sums[s - w as usize]);
        }
        sums.iter().filter(|&&on| on).count()
    };
    compare(c, "bitset, subset sums of 400 items below 2*10^5", ours, flags);
}

criterion_group! {
    name = benches;
    config = quick();
    targets = disjoint_sets, range_sums, range_minima, ranks, reversals, subset_sums
}
criterion_main!(benches);
