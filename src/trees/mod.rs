//! Ancestors, decompositions and dynamic trees.

pub mod bottom_up;
pub mod centroids;
pub mod heavy_light;
pub mod lca;
pub mod link_cut;
#[cfg(test)]
mod testing;
pub mod virtual_tree;
