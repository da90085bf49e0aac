//! What the end-to-end tests share: a temporary folder in which to run the tool and a compiler.

// Each test crate uses only a part.
#![allow(dead_code)]

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    io::Write,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    process::{self, Command, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

pub const MARTINI: &str = env!("CARGO_BIN_EXE_martini");
const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

/// The compiler for solutions and snippets. Cargo itself reads RUSTC, hence a name of our own.
pub fn rustc() -> OsString {
    // The one beside Cargo starts sooner than rustup's stand-in for it.
    let beside =
        Path::new(env!("CARGO")).with_file_name(format!("rustc{}", env::consts::EXE_SUFFIX));
    let usual = || if beside.is_file() { beside.into() } else { "rustc".into() };
    env::var_os("MARTINI_TEST_RUSTC").unwrap_or_else(usual)
}

/// Those of 2021 and 2024 that the compiler knows.
pub fn editions() -> &'static [&'static str] {
    static KNOWS_2024: LazyLock<bool> = LazyLock::new(|| {
        let arguments = ["--edition", "2024", "--print", "sysroot"];
        Run::of(Command::new(rustc()).args(arguments), "").code == Some(0)
    });
    if *KNOWS_2024 { &["2021", "2024"] } else { &["2021"] }
}

/// A process that has ended.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = thread::scope(|scope| {
            // A program may end without reading all of its input.
            scope.spawn(move || drop(stdin.write_all(input)));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Run { code: output.status.code(), stdout, stderr }
    }

    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Standard error of a run that must have ended with this status.
    #[track_caller]
    pub fn failure(self, code: i32) -> String {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}

/// A folder that is removed when dropped. It lies outside the checkout, so the tool uses its
/// built-in notebook there.
pub struct Folder(PathBuf);

impl Folder {
    pub fn empty() -> Folder {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let path = env::temp_dir().join(format!("martini-test-{}-{number}", process::id()));
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Folder(path)
    }

    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder::empty();
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    /// A notebook of one chapter, content/all.tex, with these snippets: `topic/name` and source.
    /// Its style file is empty, so it cannot be typeset.
    pub fn checkout(snippets: &[(&str, &str)]) -> Folder {
        let folder = Folder::with(&[
            ("notebook.tex", "\\input{content/all}\n"),
            ("content/all.tex", "\\chapter{All}\n"),
            ("content/martini.sty", ""),
            ("content/team.ini", ""),
            ("src/lib.rs", ""),
        ]);
        for (id, source) in snippets {
            let (topic, name) = id.split_once('/').unwrap();
            if !folder.join(&format!("src/{topic}")).exists() {
                folder.append("src/lib.rs", &format!("pub mod {topic};\n"));
            }
            folder.write(&format!("src/{id}.rs"), source);
            folder.append(&format!("src/{topic}/mod.rs"), &format!("pub mod {name};\n"));
            folder.append("content/all.tex", &format!("\\snippet{{{name}}}\n"));
        }
        folder
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// `name` has `/` between its parts on every system.
    pub fn join(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.clone(), |path, part| path.join(part))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// A shell script that can be run.
    #[cfg(unix)]
    pub fn script(&self, name: &str, body: &str) {
        // Written by a child: a file that another thread's fork holds open cannot be run.
        let write = r#"mkdir -p "$(dirname "$0")"; cat > "$0"; chmod +x "$0""#;
        let text = format!("#!/bin/sh\n{body}\n");
        Run::of(self.command("sh").args(["-c", write, name]), text).success();
    }

    pub fn append(&self, name: &str, text: &str) {
        self.write(name, fs::read_to_string(self.join(name)).unwrap_or_default() + text);
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.join(name)).unwrap()
    }

    /// The sorted names of what it holds.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A command that starts in this folder, and leaves the user's own cache alone.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("MARTINI_CACHE", CACHE);
        command
    }

    pub fn martini(&self, arguments: &[&str]) -> Run {
        Run::of(self.command(MARTINI).args(arguments), "")
    }

    /// Plain rustc, without optimization and with warnings denied.
    pub fn compile(&self, file: &str, edition: &str, flags: &[&str]) -> Run {
        let mut command = self.command(rustc());
        Run::of(command.args([file, "--edition", edition, "-D", "warnings"]).args(flags), "")
    }

    /// Compiles `file` on edition 2021, which must succeed, and runs it.
    #[track_caller]
    pub fn compile_and_run(&self, file: &str, input: &str) -> Run {
        let program = self.join(file).with_extension(env::consts::EXE_EXTENSION);
        self.compile(file, "2021", &["-o", program.to_str().unwrap()]).success();
        Run::of(&mut self.command(program), input)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// `text` with the system's separator of paths as `/`.
pub fn with_slashes(text: &str) -> String {
    text.replace(MAIN_SEPARATOR, "/")
}

/// Waits for what another process is about to do.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened that {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Whether the process with this id exists, and is no zombie.
#[cfg(unix)]
pub fn is_running(id: &str) -> bool {
    let state = Run::of(Command::new("ps").args(["-o", "stat=", "-p", id.trim()]), "").stdout;
    !state.trim().is_empty() && !state.trim().starts_with('Z')
}

/// `target` is a process id, or a group's id after a minus sign.
#[cfg(unix)]
pub fn signal(name: &str, target: &str) {
    Run::of(Command::new("sh").args(["-c", "kill -s $0 -- $1", name, target]), "").success();
}

/// Asserts that `text` holds each of `parts`, in which a path has `/` on every system.
#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        let found = text.contains(part) || with_slashes(text).contains(part);
        assert!(found, "`{part}` is missing from:\n{text}");
    }
}

/// A well-formed snippet whose code starts on line 9.
pub fn snippet(code: &str) -> String {
    format!(
        "//! Does a thing.\n//!\n//! Time: O(1)\n//!\n//! ```\n//! let _ = 1;\n//! ```\n\n{code}\n"
    )
}

/// The typing hash by its definition, the printed shell pipeline.
#[cfg(unix)]
pub fn pipeline_hash(text: impl AsRef<[u8]>) -> String {
    // macOS has md5 in place of md5sum.
    let script = "sed 's|//.*||' | tr -d '[:space:]' | { md5sum || md5; } | cut -c-6";
    let mut shell = Command::new("sh");
    Run::of(shell.args(["-c", script]).env("LC_ALL", "C"), text).success().trim().to_owned()
}
