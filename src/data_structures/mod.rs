//! Sets, range queries and sequences.
