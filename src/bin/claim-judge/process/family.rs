//! A process that takes its descendants with it.

use std::io;
use std::process::{Child, Command, Stdio};

/// Dropping it ends the program and all that it started.
pub struct Family {
    pub program: Child,
    /// std can neither signal a process group nor catch a signal, so a shell stands by to do the
    /// ending. It does so even if the judge is killed.
    #[cfg(unix)]
    watchdog: Option<Child>,
}

#[cfg(unix)]
impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        let program = command.process_group(0).spawn()?;
        let watchdog = Command::new("/bin/sh")
            .args(["-c", include_str!("watchdog.sh"), "watchdog", &program.id().to_string()])
            // Out of the reach of Ctrl-C.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        // Without a shell the game is still worth playing, and `drop` ends the program itself.
        Ok(Family { program, watchdog: watchdog.ok() })
    }

    fn end_descendants(&mut self, exited: bool) {
        use std::io::Write;
        let Some(watchdog) = &mut self.watchdog else { return };
        if let (true, Some(pipe)) = (exited, &mut watchdog.stdin) {
            let _ = pipe.write_all(b"exited\n");
        }
        // Closes its input first.
        let _ = watchdog.wait();
    }
}

#[cfg(not(unix))]
impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Family { program: command.spawn()? })
    }

    fn end_descendants(&mut self, exited: bool) {
        if !exited {
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &self.program.id().to_string()])
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let exited = matches!(self.program.try_wait(), Ok(Some(_)));
        self.end_descendants(exited);
        if self.program.kill().is_ok() {
            let _ = self.program.wait();
        }
    }
}
