//! Ancestors, decompositions and dynamic trees.

pub mod centroids;
pub mod heavy_light;
pub mod kth_ancestor;
pub mod lca;
pub mod link_cut;
pub mod rooted_tree;
#[cfg(test)]
mod testing;
pub mod virtual_tree;
