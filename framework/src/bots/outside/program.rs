//! A child process that answers a line with a line, and that cannot hang us.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::family::Family;
use crate::text::quote;

/// The longest answer, and the most of its standard error that is passed on, in bytes.
const MOST: u64 = 64 << 10;
/// How long it has to end by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(1);
/// How often its exit is looked for, since a helper of its own may hold its output open.
const POLL: Duration = Duration::from_millis(10);

pub struct Program {
    family: Family,
    limit: Duration,
    has_answered: bool,
    /// Dropping this closes the program's input.
    questions: Option<Sender<String>>,
    /// Closed once the program's output is.
    lines: Receiver<Line>,
    /// Closed once all its standard error has been read.
    errors_read: Receiver<()>,
}

struct Line {
    text: String,
    is_cut_off: bool,
    /// Whether more came in the same write.
    is_followed: bool,
}

impl Program {
    pub fn start(command: &str, limit: Duration) -> io::Result<Self> {
        let ((its_input, input), (output, its_output), (errors, its_errors)) =
            (io::pipe()?, io::pipe()?, io::pipe()?);
        let family = Family::start(command, its_input, its_output, its_errors)?;
        // A pipe has no time-out, so threads wait on the pipes. They end when the program does.
        let ((questions, asked), (heard, lines), (reading, errors_read)) =
            (channel(), sync_channel(1), channel());
        thread::Builder::new().spawn(move || speak(input, &asked))?;
        thread::Builder::new().spawn(move || listen(output, &heard))?;
        thread::Builder::new().spawn(move || pass_on(errors, reading))?;
        let questions = Some(questions);
        Ok(Self { family, limit, has_answered: false, questions, lines, errors_read })
    }

    /// The line that the program answers, or a sentence that says what it did instead.
    pub fn ask(&mut self, question: String) -> Result<String, String> {
        if self.has_answered
            && let Ok(line) = self.lines.try_recv()
        {
            return Err(surplus(&line.text));
        }
        // If it has stopped reading, what it wrote says more than the broken pipe does.
        let _ = self.questions.as_ref().map(|questions| questions.send(question));
        let line = self.await_line()?;
        self.has_answered = true;
        if line.is_cut_off {
            Err(format!("The program flooded its output with a line of over {} KiB", MOST >> 10))
        } else if line.is_followed {
            Err(format!(
                "The program flooded its output with several lines for one question, the first being {}. Notes belong on standard error",
                quote(&line.text)
            ))
        } else {
            Ok(line.text)
        }
    }

    /// Closes its input and ends it. It may say farewell, but nothing that `is_answer`.
    pub fn finish(&mut self, is_answer: fn(&str) -> bool) -> Result<(), String> {
        if self.questions.take().is_none() {
            return Ok(());
        }
        let (began, mut outcome) = (Instant::now(), Ok(()));
        while outcome.is_ok() && began.elapsed() < GRACE {
            match self.lines.recv_timeout(POLL) {
                Ok(line) if is_answer(&line.text) => outcome = Err(surplus(&line.text)),
                Err(RecvTimeoutError::Disconnected) => {
                    self.await_exit(GRACE.saturating_sub(began.elapsed()));
                    break;
                }
                Err(_) if self.family.exit().is_some() => self.family.end(),
                _ => {}
            }
        }
        self.family.end();
        outcome
    }

    fn await_line(&mut self) -> Result<Line, String> {
        let ended = |status| format!("The program ended without answering ({status})");
        let began = Instant::now();
        loop {
            match self.lines.recv_timeout(POLL.min(self.limit)) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => {
                    let closed = || "The program closed its output without answering".into();
                    return Err(self.await_exit(GRACE).map_or_else(closed, ended));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(status) = self.family.exit() {
                // With its helpers gone the output closes, after any answer that is on its way.
                self.family.end();
                return self.lines.recv_timeout(GRACE).map_err(|_| ended(status));
            }
            if began.elapsed() >= self.limit {
                return Err(format!(
                    "The program gave no answer within the time limit of {} s. Each answer must end its line and be flushed",
                    self.limit.as_secs_f64()
                ));
            }
        }
    }

    fn await_exit(&mut self, patience: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        while self.family.exit().is_none() && began.elapsed() < patience {
            thread::sleep(Duration::from_millis(1));
        }
        self.family.exit()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.finish(|_| false);
        // Its last words, such as a traceback, belong before our own.
        let _ = self.errors_read.recv_timeout(GRACE);
    }
}

fn surplus(line: &str) -> String {
    format!(
        "The program wrote more lines than it was asked questions, such as {}. Each question takes one answer, and notes belong on standard error",
        quote(line)
    )
}

fn speak(mut input: PipeWriter, asked: &Receiver<String>) {
    for question in asked {
        let _ = input.write_all(question.as_bytes());
    }
}

fn listen(output: PipeReader, heard: &SyncSender<Line>) {
    let mut output = BufReader::new(output);
    loop {
        let mut bytes = Vec::new();
        let Ok(1..) = output.by_ref().take(MOST + 1).read_until(b'\n', &mut bytes) else { return };
        let line = Line {
            text: String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into(),
            is_cut_off: bytes.len() as u64 > MOST,
            is_followed: !output.buffer().is_empty(),
        };
        if heard.send(line).is_err() {
            return;
        }
    }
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
