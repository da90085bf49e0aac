//! The Geometry chapter beside the textbook methods.

mod common;

use common::{compare, quick};
use criterion::{Criterion, criterion_group, criterion_main};
use martini::contest::rng::Rng;
use martini::data_structures::union_find::UnionFind;
use martini::geometry::closest_pair::closest_pair;
use martini::geometry::convex_hull::convex_hull;
use martini::geometry::delaunay::delaunay;
use martini::geometry::in_hull::in_hull;
use martini::geometry::in_polygon::in_polygon;
use martini::geometry::kd_tree::KdTree;
use martini::geometry::point::Point;

fn random_points(n: usize) -> Vec<Point> {
    let mut rng = Rng::new(n as u64);
    let mut coordinate = || rng.range(-1_000_000_000, 1_000_000_001);
    (0..n).map(|_| Point(coordinate(), coordinate())).collect()
}

fn graham_scan(mut p: Vec<Point>) -> Vec<Point> {
    let least = *p.iter().min().unwrap();
    p.sort_unstable_by(|&a, &b| {
        least.side(b, a).cmp(&0).then_with(|| (a - least).norm2().cmp(&(b - least).norm2()))
    });
    let mut hull: Vec<Point> = vec![];
    for c in p {
        while matches!(hull[..], [.., a, b] if a.side(b, c) < 1) {
            hull.pop();
        }
        hull.push(c);
    }
    hull
}

fn hulls(c: &mut Criterion) {
    let p = random_points(500_000);
    compare(c, "convex hull 5*10^5", || convex_hull(p.clone()), || graham_scan(p.clone()));

    let hull = convex_hull((-5000..5000).map(|x| Point(x * 200_000, x * x * 40)).collect());
    let locate = |f: fn(&[Point], Point) -> i32| -> Vec<i32> {
        p[..1000].iter().map(|&q| f(&hull, q)).collect()
    };
    compare(c, "10^3 points in a hull of 10^4", || locate(in_hull), || locate(in_polygon));
}

/// The least squared distance. Takes `p` sorted by x and leaves it sorted by y.
fn divide_and_conquer(p: &mut [Point]) -> i64 {
    if p.len() < 2 {
        return i64::MAX;
    }
    let (half, x) = (p.len() / 2, p[p.len() / 2].0);
    let mut best = divide_and_conquer(&mut p[..half]).min(divide_and_conquer(&mut p[half..]));
    p.sort_by_key(|q| q.1);
    let strip: Vec<Point> = p.iter().copied().filter(|q| (q.0 - x).pow(2) < best).collect();
    for (i, &a) in strip.iter().enumerate() {
        for &b in strip[..i].iter().rev().take(7) {
            best = best.min((a - b).norm2());
        }
    }
    best
}

fn nearest_points(c: &mut Criterion) {
    let p = random_points(500_000);
    let ours = || closest_pair(p.clone()).map(|[a, b]| (a - b).norm2());
    compare(c, "closest pair 5*10^5", ours, || {
        let mut p = p.clone();
        p.sort_unstable();
        Some(divide_and_conquer(&mut p))
    });

    let (p, queries) = (&p[..10_000], &p[10_000..20_000]);
    let by_tree = || {
        let tree = KdTree::new(p);
        Vec::from_iter(queries.iter().map(|&q| Some(tree.nearest(q, |_| true)?.0)))
    };
    let scan = |&q| p.iter().map(|&a| (a - q).norm2()).min();
    compare(c, "nearest of 10^4, 10^4 times", by_tree, || queries.iter().map(scan).collect());
}

/// The squared lengths of a least spanning tree's edges, ascending.
fn kruskal_on_delaunay(p: &[Point]) -> Vec<i64> {
    let (mut edges, _) = delaunay(p);
    let weight = |&[u, v]: &[usize; 2]| (p[u] - p[v]).norm2();
    edges.sort_by_cached_key(weight);
    let mut sets = UnionFind::new(p.len());
    edges.iter().filter(|e| sets.union(e[0], e[1])).map(weight).collect()
}

fn prim(p: &[Point]) -> Vec<i64> {
    let mut outside: Vec<_> = p[1..].iter().map(|&q| ((q - p[0]).norm2(), q)).collect();
    let mut weights = vec![];
    while let Some(i) = (0..outside.len()).min_by_key(|&i| outside[i].0) {
        let (weight, joined) = outside.swap_remove(i);
        weights.push(weight);
        outside.iter_mut().for_each(|(d, q)| *d = (*q - joined).norm2().min(*d));
    }
    weights.sort_unstable();
    weights
}

fn spanning_trees(c: &mut Criterion) {
    let mut p = random_points(10_000);
    p.sort_unstable();
    compare(c, "Euclidean spanning tree 10^4", || kruskal_on_delaunay(&p), || prim(&p));
}

criterion_group! {
    name = benches;
    config = quick();
    targets = hulls, nearest_points, spanning_trees
}
criterion_main!(benches);
