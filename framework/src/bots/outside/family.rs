//! A program and every process that it starts, which cannot outlive us.

use std::io::{self, PipeReader, PipeWriter};
use std::process::{Child, Command, ExitStatus};

pub struct Family {
    program: Child,
    /// On Unix, the leader of their process group. It kills the group as soon as its input closes,
    /// which happens even if we are killed.
    guard: Option<Child>,
}

impl Family {
    #[cfg(unix)]
    pub fn start(
        command: &str,
        input: PipeReader,
        output: PipeWriter,
        errors: PipeWriter,
    ) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let guard = Command::new("/bin/sh")
            .args(["-c", "read _; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let program = Command::new("/bin/sh")
            .args(["-c", command])
            .process_group(guard.id().cast_signed())
            .stdin(input)
            .stdout(output)
            .stderr(errors)
            .spawn()?;
        Ok(Self { program, guard: Some(guard) })
    }

    #[cfg(windows)]
    pub fn start(
        command: &str,
        input: PipeReader,
        output: PipeWriter,
        errors: PipeWriter,
    ) -> io::Result<Self> {
        use std::os::windows::process::CommandExt;

        let mut shell = Command::new("cmd");
        shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
        Ok(Self { program: shell.stdin(input).stdout(output).stderr(errors).spawn()?, guard: None })
    }

    #[cfg(not(any(unix, windows)))]
    pub fn start(_: &str, _: PipeReader, _: PipeWriter, _: PipeWriter) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// How the program itself ended, if it has.
    pub fn exit(&mut self) -> Option<ExitStatus> {
        self.program.try_wait().ok().flatten()
    }

    /// Each of these fails only if there is nothing left to end.
    pub fn end(&mut self) {
        // `wait` closes the guard's input first.
        let _ = self.guard.as_mut().map(Child::wait);
        if cfg!(windows) && matches!(self.program.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.program.id().to_string()])
                .output();
        }
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}
