//! A child process that answers a line with a line, and that cannot hang us or outlive us.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::text::quote;

/// The longest answer, and the most of its standard error that is passed on, in bytes.
const MOST: u64 = 64 << 10;
/// How long it has to end by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(1);

pub struct Program {
    family: Family,
    limit: Duration,
    /// Dropping this closes the program's input.
    questions: Option<Sender<String>>,
    /// Closed once the program's output is.
    answers: Receiver<Result<String, String>>,
    /// Closed once all its standard error has been read.
    errors_read: Receiver<()>,
}

impl Program {
    pub fn start(command: &str, limit: Duration) -> io::Result<Self> {
        let ((its_input, input), (output, its_output), (errors, its_errors)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let family = Family::start(command, its_input, its_output, its_errors)?;
        // A pipe has no time-out, so threads wait on the pipes. They end when the program does.
        let ((questions, asked), (answered, answers), (reading, errors_read)) =
            (channel(), channel(), channel());
        thread::Builder::new().spawn(move || converse(input, output, &asked, &answered))?;
        thread::Builder::new().spawn(move || pass_on(errors, reading))?;
        Ok(Self { family, limit, questions: Some(questions), answers, errors_read })
    }

    /// The line that the program answers, or a sentence that says what it did instead.
    pub fn ask(&mut self, question: String) -> Result<String, String> {
        // If nobody is listening then `answers` is closed too.
        let _ = self.questions.as_ref().map(|questions| questions.send(question));
        match self.answers.recv_timeout(self.limit) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "The program gave no answer within the time limit of {} s. Each answer must end its line and be flushed",
                self.limit.as_secs_f64()
            )),
            Err(RecvTimeoutError::Disconnected) => Err(match self.await_exit() {
                Some(status) => format!("The program ended without answering ({status})"),
                None => "The program closed its output without answering".into(),
            }),
        }
    }

    fn await_exit(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            match self.family.program.try_wait() {
                Ok(None) if began.elapsed() < GRACE => thread::sleep(Duration::from_millis(1)),
                ended => return ended.ok().flatten(),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.questions = None;
        self.await_exit();
        self.family.end();
        // Its last words, such as a traceback, belong before our own.
        let _ = self.errors_read.recv_timeout(GRACE);
    }
}

fn converse(
    mut input: PipeWriter,
    output: PipeReader,
    asked: &Receiver<String>,
    answered: &Sender<Result<String, String>>,
) {
    let mut output = BufReader::new(output);
    for question in asked {
        // If it has stopped reading, what it wrote says more than the broken pipe does.
        let _ = input.write_all(question.as_bytes());
        let mut line = Vec::new();
        let Ok(1..) = output.by_ref().take(MOST + 1).read_until(b'\n', &mut line) else { return };
        let text = String::from_utf8_lossy(&line);
        let answer = if line.len() as u64 > MOST {
            Err(format!("The program flooded its output with a line of over {} KiB", MOST >> 10))
        } else if !output.buffer().is_empty() {
            Err(format!(
                "The program flooded its output with several lines for one question, the first being {}. Notes belong on standard error",
                quote(text.trim())
            ))
        } else {
            Ok(text.into_owned())
        };
        let _ = answered.send(answer);
    }
    // Output stays open, so that a farewell does not die of a broken pipe.
    drop(input);
    let _ = io::copy(&mut output, &mut io::sink());
}

/// Copies the start of the program's standard error to ours, and reads the rest away.
fn pass_on(mut errors: PipeReader, _reading: Sender<()>) {
    let _ = io::copy(&mut errors.by_ref().take(MOST), &mut io::stderr());
    if io::copy(&mut errors, &mut io::sink()).is_ok_and(|dropped| dropped > 0) {
        let _ = writeln!(
            io::stderr(),
            "\n(The program's standard error is cut off at {} KiB)",
            MOST >> 10
        );
    }
}

/// The program and every process that it starts.
struct Family {
    program: Child,
    /// On Unix, the leader of their process group. It kills the group as soon as its input closes,
    /// which happens even if we are killed.
    guard: Option<Child>,
}

impl Family {
    #[cfg(unix)]
    fn start(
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
    fn start(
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
    fn start(_: &str, _: PipeReader, _: PipeWriter, _: PipeWriter) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Each of these fails only if there is nothing left to end.
    fn end(&mut self) {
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
