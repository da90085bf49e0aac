//! From source files to LaTeX. build.rs compiles this folder too, so it reaches nothing outside.

pub mod accents;
pub mod chapters;
pub mod error;
pub mod escape;
pub mod fold;
pub mod hash;
pub mod header;
pub mod items;
pub mod latex;
pub mod lexer;
pub mod listing;
pub mod nearest;
pub mod notebook;
pub mod rules;
pub mod selection;
pub mod snippet;
pub mod sources;
pub mod team;
pub mod text;

/// The characters that fit a printed column.
pub const COLUMNS: usize = 64;
