//! Sets, range queries and sequences.

pub mod fenwick;
pub mod rollback_union_find;
pub mod sparse_table;
pub mod union_find;
