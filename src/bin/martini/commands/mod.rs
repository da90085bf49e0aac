//! The commands, each with its usage and help.

pub mod arguments;
mod bundle;
mod check;
mod export;
mod hash;
mod init;
mod judging;
mod list;
pub mod locate;
mod new;
mod output;
mod print;
mod show;
mod stress;
mod test;

use arguments::Command;

// As a static, it would compile every command into the unit tests too.
pub const COMMANDS: [Command; 12] = [
    print::PDF,
    print::TEX,
    init::INIT,
    list::LIST,
    show::SHOW,
    export::EXPORT,
    hash::HASH,
    bundle::BUNDLE,
    new::NEW,
    test::TEST,
    stress::STRESS,
    check::CHECK,
];
