//! Impartial games and their strategies.
