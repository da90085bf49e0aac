//! The rustc under test.

use crate::{
    cache::{self, Entry},
    language::rust::edition::Edition,
    shared::{
        disk,
        error::Error,
        process::{self, Ended, TempFolder},
    },
};
use std::{
    env,
    ffi::{OsStr, OsString},
    fmt, fs,
    hash::Hash,
    path::{MAIN_SEPARATOR_STR, Path, PathBuf},
    process::Command,
    time::Duration,
};

pub const CRATE_ROOT: &str = "lib.rs";
const TIME_LIMIT: Duration = Duration::from_secs(900);
const TEST_FLAGS: [&str; 3] = ["--test", "-Cdebug-assertions=on", "-Cstrip=symbols"];

/// How hard the compiler works on a test program.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Inlining alone gives most of the speed, in a third of the time. Its stack frames are large.
    Quick,
    Optimized,
}

impl Effort {
    fn flags(self) -> [&'static str; 2] {
        match self {
            Effort::Quick => [
                "-Cpasses=cgscc(inline,function(sroa,early-cse,simplifycfg),function-attrs),globaldce",
                "-Ccodegen-units=1",
            ],
            Effort::Optimized => ["-Copt-level=1", "-Clto=off"],
        }
    }
}

pub struct Compiler {
    program: OsString,
    version: String,
    edition: Edition,
    /// The least that it can build with, since no rustc promises to know LLVM's passes by name.
    pub least_effort: Effort,
}

impl Compiler {
    /// Builds and runs an empty test crate, so that a missing linker or an unknown edition is one
    /// error and not one for each snippet.
    pub fn find(program: &OsStr, edition: Edition) -> Result<Self, Error> {
        const REMEDY: &str = "install Rust, or give --rustc the path of a compiler";
        let folder = TempFolder::new()?;
        let folder = folder.path();
        let asked = process::run(Command::new(program).arg("--version"), TIME_LIMIT);
        let output = asked.map_err(|error| error.remedy(REMEDY))?.output;
        let Some(version) = output.lines().find(|line| line.starts_with("rustc ")) else {
            let cause =
                format!("`{} --version` names no rustc\n{output}", program.to_string_lossy());
            return Err(Error::new(cause.trim_end()).remedy(REMEDY));
        };
        let (program, version) = (program.into(), version.into());
        let mut compiler = Compiler { program, version, edition, least_effort: Effort::Quick };

        compiler.put_empty_program(folder)?;
        let ran = process::run(&mut Command::new(executable(folder)), TIME_LIMIT);
        ran.map_err(|error| error.remedy("set TMPDIR to a folder where programs may run"))?;
        Ok(compiler)
    }

    /// From the cache, or else with the least effort that works.
    fn put_empty_program(&mut self, folder: &Path) -> Result<(), Error> {
        let (entry, program) = (Entry::of(self.identity(Effort::Quick)), executable(folder));
        if entry.found().is_some_and(|kept| fs::copy(kept, &program).is_ok()) {
            return Ok(());
        }
        disk::replace(&folder.join(CRATE_ROOT), b"")?;
        if self.build(folder, Effort::Quick)?.succeeded() {
            entry.keep(|draft| fs::copy(&program, draft).map(drop));
            return Ok(());
        }
        self.least_effort = Effort::Optimized;
        let built = self.build(folder, Effort::Optimized)?;
        if built.succeeded() {
            return Ok(());
        }
        let cause = format!("{self} cannot build an empty program\n{}", built.output.trim_end());
        Err(Error::new(cause).remedy("mend that, or choose another --rustc or --edition"))
    }

    /// Builds the tests of the crate in `folder`.
    pub fn build(&self, folder: &Path, effort: Effort) -> Result<Ended, Error> {
        self.run(folder, &[&TEST_FLAGS[..], &effort.flags()].concat())
    }

    /// All that tells its programs from those of another compiler.
    pub fn identity(&self, effort: Effort) -> impl Hash + '_ {
        let program = process::find_program(&self.program).map(|path| cache::stamp(&path));
        (program, &self.version, self.edition.year(), TEST_FLAGS, effort.flags())
    }

    pub fn type_check(&self, folder: &Path) -> Result<Ended, Error> {
        self.run(folder, &["--crate-type=lib", "--emit=metadata"])
    }

    /// It runs in the user's own folder, from which rustup picks the toolchain.
    fn run(&self, folder: &Path, flags: &[&str]) -> Result<Ended, Error> {
        let mut hide_folder = folder.as_os_str().to_owned();
        hide_folder.extend([MAIN_SEPARATOR_STR, "="].map(OsStr::new));
        let mut command = Command::new(&self.program);
        command.arg(folder.join(CRATE_ROOT)).arg("-o").arg(executable(folder));
        command.args(flags).args(["--edition", self.edition.year(), "-A", "warnings"]);
        process::run(command.arg("--remap-path-prefix").arg(hide_folder), TIME_LIMIT)
    }
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, edition {}", self.version, self.edition)
    }
}

pub fn executable(folder: &Path) -> PathBuf {
    folder.join("tests").with_extension(env::consts::EXE_EXTENSION)
}
