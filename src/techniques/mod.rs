//! Tricks that belong to no one field.
