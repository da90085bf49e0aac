//! Ancestors, decompositions and dynamic trees.
