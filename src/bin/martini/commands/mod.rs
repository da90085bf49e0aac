//! The commands, each with its usage and help.

mod bundle;
mod check;
mod hash;
mod list;
mod print;
mod show;

use crate::arguments::Command;

pub static COMMANDS: [Command; 7] =
    [print::PDF, print::TEX, list::LIST, show::SHOW, hash::HASH, bundle::BUNDLE, check::CHECK];
