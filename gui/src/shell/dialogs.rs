//! Asking for a file: by the system's dialog, which never holds up a frame, or by a typed path.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{TextEdit, Ui};
use parlour_framework::{OptionKind, OptionSpec};

use super::job::Job;
use super::notice::strip;
use crate::widgets::{self, Theme, primary};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Open,
    SaveAs,
    /// The value of a file option.
    Option(&'static OptionSpec),
    /// Where to write a file option's template.
    Template(&'static OptionSpec),
}

impl Purpose {
    fn writes(self) -> bool {
        matches!(self, Self::SaveAs | Self::Template(_))
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Option(spec) | Self::Template(spec)
                if let OptionKind::File { extension, .. } = spec.kind =>
            {
                extension
            }
            _ => "json",
        }
    }
}

#[derive(Default)]
pub(crate) enum Dialog {
    #[default]
    Closed,
    System {
        purpose: Purpose,
        opened: Instant,
        answer: Job<Option<PathBuf>>,
    },
    Typed {
        purpose: Purpose,
        path: String,
        replacing: bool,
        focused: bool,
    },
}

impl Dialog {
    /// `stem` is the name that a new file is offered, without its extension.
    pub fn ask(&mut self, ctx: &egui::Context, purpose: Purpose, stem: &str, system: bool) {
        if matches!(self, Self::System { .. }) {
            return;
        }
        if !system {
            *self = Self::typed(purpose);
            return;
        }
        let extension = purpose.extension();
        let dialog = rfd::AsyncFileDialog::new()
            .add_filter(extension.to_uppercase(), &[extension])
            .add_filter("All files", &["*"]);
        // macOS wants the dialog made on this thread. Any thread may wait for it.
        let answer = if purpose.writes() {
            wait(ctx, dialog.set_file_name(format!("{stem}.{extension}")).save_file())
        } else {
            wait(ctx, dialog.pick_file())
        };
        *self = Self::System { purpose, opened: Instant::now(), answer };
    }

    fn typed(purpose: Purpose) -> Self {
        Self::Typed { purpose, path: String::new(), replacing: false, focused: false }
    }

    /// The file, once it has been chosen.
    pub fn show(&mut self, ui: &mut Ui) -> Option<(Purpose, PathBuf)> {
        match self {
            Self::Closed => None,
            Self::System { purpose, opened, answer } => {
                let (purpose, path) =
                    (*purpose, answer.poll().or(answer.has_ended().then_some(None))?);
                // rfd reports a desktop with no dialogs as a cancel, but quicker than any hand.
                let missing = path.is_none() && opened.elapsed() < Duration::from_millis(500);
                *self = if missing { Self::typed(purpose) } else { Self::Closed };
                ui.ctx().request_repaint();
                Some((purpose, path?))
            }
            Self::Typed { purpose, path, replacing, focused } => {
                let (purpose, theme) = (*purpose, Theme::of(ui.ctx()));
                let (accepted, cancelled) = strip(ui, "path", theme.brass, |ui| {
                    ui.horizontal(|ui| {
                        ui.label("Type the file's path:");
                        let field = widgets::field(
                            ui,
                            "Path of the file",
                            TextEdit::singleline(path).desired_width(380.0),
                        );
                        if !std::mem::replace(focused, true) {
                            field.request_focus();
                        }
                        *replacing &= !field.changed();
                        let verb = if *replacing {
                            "Replace it"
                        } else if purpose.writes() {
                            "Save"
                        } else {
                            "Open"
                        };
                        let key = |key: egui::Key| {
                            field.lost_focus() && field.ctx.input(|input| input.key_pressed(key))
                        };
                        let accepted =
                            ui.add(primary(theme, verb)).clicked() || key(egui::Key::Enter);
                        let cancelled = ui.button("Cancel").clicked() || key(egui::Key::Escape);
                        if *replacing {
                            ui.colored_label(theme.bad, "That file exists.");
                        }
                        (accepted && !path.trim().is_empty(), cancelled)
                    })
                    .inner
                });
                let path = expand(path.trim());
                let warn = accepted && purpose.writes() && !*replacing && path.exists();
                *replacing |= warn;
                let done = accepted && !warn;
                if done || cancelled {
                    *self = Self::Closed;
                }
                done.then_some((purpose, path))
            }
        }
    }
}

fn wait(
    ctx: &egui::Context,
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
) -> Job<Option<PathBuf>> {
    Job::once(ctx, |_| pollster::block_on(dialog).map(PathBuf::from))
}

/// A typed path as a shell would take it: without quotes, and with `~/` for the home folder.
fn expand(typed: &str) -> PathBuf {
    let typed = typed.trim_matches('"');
    typed
        .strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}
