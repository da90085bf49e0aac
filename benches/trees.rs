//! The Trees chapter beside the textbook methods. Each time includes the build.

mod common;

use common::{compare, quick};
use criterion::{Criterion, criterion_group, criterion_main};
use martini::contest::rng::Rng;
use martini::trees::heavy_light::HeavyLight;
use martini::trees::kth_ancestor::Ancestors;
use martini::trees::lca::Lca;
use martini::trees::link_cut::LinkCut;
use martini::trees::rooted_tree::RootedTree;

const N: usize = 200_000;

/// A tree about 4000 deep, as lists of children, and `N` pairs of its nodes.
fn tree_and_pairs() -> (Vec<Vec<usize>>, Vec<(usize, usize)>) {
    let mut rng = Rng::new(1);
    let mut children = vec![vec![]; N];
    for v in 1..N {
        children[v - 1 - rng.below(v.min(100))].push(v);
    }
    (children, (0..N).map(|_| (rng.below(N), rng.below(N))).collect())
}

struct BinaryLifting {
    depth: Vec<usize>,
    up: Vec<Vec<u32>>,
}

impl BinaryLifting {
    fn new(adj: &[Vec<usize>]) -> Self {
        let RootedTree { parent, depth, .. } = RootedTree::new(adj, 0);
        let mut up = vec![parent.iter().map(|&p| p as u32).collect::<Vec<_>>()];
        for level in 0..N.ilog2() as usize {
            up.push(up[level].iter().map(|&v| up[level][v as usize]).collect());
        }
        BinaryLifting { depth, up }
    }

    fn kth(&self, v: usize, k: usize) -> usize {
        let levels = (0..self.up.len()).filter(|level| k >> level & 1 == 1);
        levels.fold(v, |v, level| self.up[level][v] as usize)
    }

    fn lca(&self, u: usize, v: usize) -> usize {
        let depth = self.depth[u].min(self.depth[v]);
        let [mut u, mut v] = [u, v].map(|w| self.kth(w, self.depth[w] - depth));
        for up in self.up.iter().rev() {
            if up[u] != up[v] {
                (u, v) = (up[u] as usize, up[v] as usize);
            }
        }
        if u == v { u } else { self.up[0][u] as usize }
    }
}

fn ancestors(c: &mut Criterion) {
    let (adj, pairs) = tree_and_pairs();
    let ours = || {
        let t = Lca::new(&adj, 0);
        pairs.iter().map(|&(u, v)| t.lca(u, v)).collect::<Vec<_>>()
    };
    let lifting = || {
        let t = BinaryLifting::new(&adj);
        pairs.iter().map(|&(u, v)| t.lca(u, v)).collect()
    };
    compare(c, "lca, 2·10^5 nodes and queries", ours, lifting);

    let ours = || {
        let t = Ancestors::new(&adj, 0);
        pairs.iter().map(|&(v, k)| t.kth(v, k % (t.tree.depth[v] + 1))).collect::<Vec<_>>()
    };
    let lifting = || {
        let t = BinaryLifting::new(&adj);
        pairs.iter().map(|&(v, k)| Some(t.kth(v, k % (t.depth[v] + 1)))).collect()
    };
    compare(c, "k-th ancestor, 2·10^5 nodes and queries", ours, lifting);
}

fn path_lengths(c: &mut Criterion) {
    let (adj, pairs) = tree_and_pairs();
    let lifting = || {
        let t = BinaryLifting::new(&adj);
        pairs.iter().map(|&(u, v)| t.depth[u] + t.depth[v] + 1 - 2 * t.depth[t.lca(u, v)]).sum()
    };
    let heavy_light = || {
        let (t, mut nodes) = (HeavyLight::new(&adj, 0), 0);
        for &(u, v) in &pairs {
            t.path(u, v, false, |l, r, _| nodes += r - l);
        }
        nodes
    };
    compare(c, "heavy-light, 2·10^5 path lengths", heavy_light, lifting);

    // Shows what it costs to allow links and cuts.
    let link_cut = || {
        let mut t = LinkCut::new(&vec![1; N], 0, |a, b| a + b);
        for (u, children) in adj.iter().enumerate() {
            for &v in children {
                t.link(v, u);
            }
        }
        pairs.iter().filter_map(|&(u, v)| t.path(u, v)).sum::<usize>()
    };
    compare(c, "link-cut, 2·10^5 path lengths", link_cut, lifting);
}

criterion_group! {
    name = benches;
    config = quick();
    targets = ancestors, path_lengths
}
criterion_main!(benches);
