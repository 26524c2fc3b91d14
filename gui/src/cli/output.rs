//! Writing to the terminal or a pipe, and how a command ends.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use parlour_framework::text::is_steering;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// Why a command did not succeed.
#[derive(Debug)]
pub enum Fault {
    /// A refused file, a failed check, or work that could not be done: status 1.
    Failed(String),
    /// The same, when the command's output has already said why.
    Reported,
    /// A wrong call: status 2.
    Usage(String),
}

pub type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    pub fn failed(cause: impl Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// Says why, and gives the exit status.
    pub fn report(&self) -> ExitCode {
        if let Self::Failed(cause) | Self::Usage(cause) = self {
            complain(format!("error: {cause}"));
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Prints what clap has to say of the call, which may be the help, and gives the exit status.
pub fn usage(message: &clap::Error) -> ExitCode {
    let steers = std::env::args_os().any(|word| word.to_string_lossy().contains(is_steering));
    if steers && message.use_stderr() {
        // The message repeats the argument.
        complain(message.to_string().trim_end());
    } else {
        // Perhaps into a closed pipe.
        let _ = message.print();
    }
    ExitCode::from(if message.use_stderr() { 2 } else { 0 })
}

/// Writes a line for a person to standard error.
pub fn complain(text: impl Display) {
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(io::stderr(), "{}", harmless(&text.to_string()));
}

/// Text from a file must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|letter| is_steering(letter) && letter != '\n', "\u{fffd}")
}

/// Writes exactly this text. A reader that has left, as `head` does, is no fault: the command goes
/// on, so that its exit status still covers all the work.
pub fn write(text: &str) -> Outcome {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Fault::Failed(format!("Cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes text for a person, and ends the line.
pub fn say(text: impl Display) -> Outcome {
    write(&(harmless(&text.to_string()) + "\n"))
}

/// Writes a value as one line of JSON. What would steer a terminal is escaped, so nothing is lost.
pub fn json(value: &impl Serialize) -> Outcome {
    let mut line = String::new();
    for letter in serde_json::to_string(value).map_err(Fault::failed)?.chars() {
        if is_steering(letter) {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    write(&(line + "\n"))
}

/// Rows in aligned columns, each line indented by two. `sides` has a `<` or a `>` for each column.
pub fn columns(sides: &str, rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let gap = " ".repeat(width(column).min(200).saturating_sub(cell.width()));
            match sides.as_bytes().get(column) {
                Some(b'<') => format!("  {cell}{gap}"),
                _ => format!("  {gap}{cell}"),
            }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    parlour_framework::text::join(rows.iter().map(line), "\n")
}

/// A bar that counts `things` on standard error, if that is a terminal.
pub fn progress(total: u64, things: &str) -> ProgressBar {
    show(total, "{bar:40} {human_pos}/{human_len} {msg}, {eta} left", things.into())
}

/// The same for work that is counted as a share of the whole.
pub fn share_done(steps: u64) -> ProgressBar {
    show(steps, "{bar:40} {percent}%, {msg}, {eta} left", "starting".into())
}

/// The same for work of unknown length.
pub fn spinner(message: String) -> ProgressBar {
    show(0, "{spinner} {msg}, {elapsed}", message)
}

fn show(total: u64, template: &str, message: String) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template);
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(total).with_style(style).with_message(harmless(&message));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
