//! The plane and space, in exact integers where possible.
