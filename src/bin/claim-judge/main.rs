//! Plays the claim game against a program, and beats the programs that play it wrongly.
//! docs/claim-judge.md is the manual.

#![forbid(unsafe_code)]

mod board;
mod cells;
mod options;
mod picture;
mod process;
mod protocol;
mod referee;
mod strategy;

// A program of its own. It is declared here so that `cargo fmt` and `cargo clippy` see it.
#[cfg(test)]
#[allow(dead_code)]
mod contestant;
#[cfg(test)]
mod trials;

use std::io::Write;
use std::process::ExitCode;

use options::{Command, Options};
use process::Program;
use referee::Verdict;

fn main() -> ExitCode {
    match options::parse(std::env::args_os().skip(1)) {
        Ok(Command::Help) => say(options::HELP),
        Ok(Command::Version) => say(concat!("claim-judge ", env!("CARGO_PKG_VERSION"))),
        Ok(Command::Play(options)) => return play(&options),
        Err(cause) => return refuse(&format!("{cause}\n{}", options::SHORT_USAGE)),
    }
    ExitCode::SUCCESS
}

fn play(options: &Options) -> ExitCode {
    let mut program = match Program::start(&options.program, &options.arguments) {
        Ok(program) => program,
        Err(cause) => {
            return refuse(&format!("cannot start `{}`: {cause}", options.program.display()));
        }
    };
    let verdict = referee::play(options, &mut program, say);
    if !matches!(verdict, Verdict::Foul { .. }) {
        program.let_finish();
    }
    drop(program);
    say(&verdict.to_string());
    if matches!(verdict, Verdict::Won { .. }) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Unlike `println!`, survives a closed pipe: the exit status still carries the verdict.
fn say(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

fn refuse(cause: &str) -> ExitCode {
    let _ = writeln!(std::io::stderr(), "claim-judge: {cause}");
    ExitCode::from(2)
}
