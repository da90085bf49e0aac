//! Paths, connectivity, flows and matchings.
