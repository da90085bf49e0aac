//! The commands, each with its usage and help.

mod hash;
mod list;
mod print;
mod show;

use crate::arguments::Command;

pub static COMMANDS: [Command; 5] = [print::PDF, print::TEX, list::LIST, show::SHOW, hash::HASH];
