//! The launcher's list of saved games. Only those that are on screen are read.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{Align, Label, Layout, RichText, Ui, vec2};
use parlour_framework::language::translated;
use parlour_framework::{Seat, tr, trc};

use crate::client::SAVES;
use crate::platform::{Job, Platform, Storage};
use crate::shell::command::Command;
use crate::shell::layout::{row, row_height};
use crate::task::{Reply, Summary, Task};
use crate::widgets::{self, Screen, Theme, fonts};

/// How many are listed until all are asked for.
const FIRST: usize = 12;
const FIRST_FOR_FINGERS: usize = 2;

/// A row with less room than this beside its buttons keeps only its title and progress.
const NARROW: f32 = 420.0;

#[derive(Default)]
pub(super) struct SavedGames {
    /// Newest first, once they have been listed.
    games: Option<Vec<Saved>>,
    /// The keys of those that are being read, and the job that does it.
    reading: Option<(Vec<PathBuf>, Job<Reply>)>,
    /// The one whose removal awaits a yes.
    removing: Option<PathBuf>,
    failure: Option<String>,
    all: bool,
}

struct Saved {
    key: PathBuf,
    modified: SystemTime,
    /// What it holds, or why it is refused, once it has been read.
    summary: Option<Result<Summary, String>>,
}

fn list(storage: &dyn Storage) -> Vec<Saved> {
    let mut stored = storage.list(Path::new(SAVES));
    stored
        .retain(|entry| entry.key.extension().is_some_and(|own| own.eq_ignore_ascii_case("json")));
    stored.sort_by(|a, b| (b.modified, &b.key).cmp(&(a.modified, &a.key)));
    let unread = |entry: crate::platform::Stored| Saved {
        key: entry.key,
        modified: entry.modified,
        summary: None,
    };
    stored.into_iter().map(unread).collect()
}

impl SavedGames {
    pub fn is_loading(&self) -> bool {
        self.games.is_none() || self.reading.is_some()
    }

    /// `unsaved` has the title of each game that could not be saved.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        platform: &Platform,
        unsaved: &[&str],
        commands: &mut Vec<Command>,
    ) {
        let mut games = self.games.take().unwrap_or_else(|| list(platform.storage.as_ref()));
        self.take_summaries(&mut games);
        // For fingers the list stands above the games, and keeps out of their way.
        let is_brief = Screen::of(ui.ctx()).finger_sized;
        if is_brief && games.is_empty() && unsaved.is_empty() {
            self.games = Some(games);
            return;
        }
        ui.label(widgets::heading(tr!("Saved games"), 18.0));
        for (index, title) in unsaved.iter().enumerate() {
            row(ui, |ui| commands.extend(unsaved_row(ui, title).then_some(Command::Resume(index))));
        }
        if let Some(failure) = &self.failure {
            ui.colored_label(Theme::of(ui.ctx()).bad, failure);
        }
        if games.is_empty() {
            ui.weak(tr!("None yet. Every game is saved here as you play."));
        }
        let first = if is_brief { FIRST_FOR_FINGERS } else { FIRST };
        let listed = if self.all { games.len() } else { games.len().min(first) };
        let pitch = row_height(ui) + ui.spacing().item_spacing.y;
        let shown = if self.all { in_view(ui, pitch, listed) } else { 0..listed };
        self.read(&mut games[shown.clone()], platform);
        ui.add_space(pitch * shown.start as f32);
        let mut removed = None;
        for index in shown.clone() {
            ui.push_id(&games[index].key, |ui| {
                row(ui, |ui| {
                    removed = removed.or(self.row(ui, &games[index], commands).then_some(index))
                });
            });
        }
        ui.add_space(pitch * (listed - shown.end) as f32);
        if listed < games.len() {
            self.all = widgets::link(ui, tr!("Show all {count}", count = games.len())).clicked();
        }
        if let Some(index) = removed {
            let outcome = platform.storage.remove(&games[index].key).map(|()| games.remove(index));
            self.failure =
                outcome.err().map(|error| tr!("The game could not be removed: {error}", error));
            self.removing = None;
        }
        self.games = Some(games);
    }

    /// Starts to read those of `games` that are unread, unless others are being read.
    fn read(&mut self, games: &mut [Saved], platform: &Platform) {
        if self.reading.is_some() {
            return;
        }
        let (mut keys, mut records) = (Vec::new(), Vec::new());
        for game in games.iter_mut().filter(|game| game.summary.is_none()) {
            match platform.storage.read(&game.key) {
                Ok(text) => {
                    keys.push(game.key.clone());
                    records.push(text);
                }
                Err(error) => game.summary = Some(Err(error.to_string())),
            }
        }
        if !keys.is_empty() {
            self.reading = Some((keys, platform.jobs.start(Task::Summarise { records })));
        }
    }

    fn take_summaries(&mut self, games: &mut [Saved]) {
        let Some(reply) = self.reading.as_mut().and_then(|(_, job)| job.finish()) else { return };
        let is_first = !self.all && games.iter().all(|game| !matches!(game.summary, Some(Ok(_))));
        let mut summaries = match reply {
            Some(Reply::Summaries(summaries)) => summaries.into_iter(),
            _ => Vec::new().into_iter(),
        };
        for key in self.reading.take().into_iter().flat_map(|(keys, _)| keys) {
            let summary =
                summaries.next().unwrap_or_else(|| Err(tr!("It could not be read").into()));
            if let Some(game) = games.iter_mut().find(|game| game.key == key) {
                game.summary = Some(summary);
            }
        }
        if is_first {
            let first = games.len().min(FIRST);
            games[..first]
                .sort_by_key(|game| matches!(&game.summary, Some(Ok(summary)) if summary.finished));
        }
    }

    /// True when the game is to be removed.
    fn row(&mut self, ui: &mut Ui, game: &Saved, commands: &mut Vec<Command>) -> bool {
        let Some(summary) = &game.summary else { return false };
        let mut confirmed = false;
        if self.removing.as_ref() == Some(&game.key) {
            // Where trc!("a saved game", "Remove") was, so that a double click removes nothing.
            if ui.button(tr!("Keep it")).clicked() {
                self.removing = None;
            }
            let bad = Theme::of(ui.ctx()).bad;
            confirmed = ui.button(RichText::new(tr!("Remove for good")).color(bad)).clicked();
            if ui.available_width() > NARROW {
                ui.label(tr!("This cannot be undone."));
            }
        } else {
            self.buttons(ui, game, summary.as_ref().ok(), commands);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| describe(ui, &game.key, summary));
        confirmed
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        game: &Saved,
        summary: Option<&Summary>,
        commands: &mut Vec<Command>,
    ) {
        let (name, date) = (
            summary.map_or(tr!("a damaged game"), |summary| translated(&summary.game)),
            date(game.modified),
        );
        let remove = egui::Button::new(RichText::new(trc!("a saved game", "Remove")).weak())
            .frame_when_inactive(false);
        if ui.add(remove).accessible_name(tr!("Remove {game}, {date}", game = name, date)).clicked()
        {
            self.removing = Some(game.key.clone());
        }
        let (spoken, button) = match summary {
            Some(summary) if summary.finished => (
                tr!("Look back {game}, {date}", game = name, date),
                egui::Button::new(tr!("Look back")),
            ),
            Some(_) => (
                tr!("Continue {game}, {date}", game = name, date),
                widgets::primary(Theme::of(ui.ctx()), tr!("Continue")),
            ),
            None => (
                tr!("Examine {game}, {date}", game = name, date),
                egui::Button::new(tr!("Examine")),
            ),
        };
        if widgets::sized(ui, [92.0, 28.0], button).accessible_name(spoken).clicked() {
            commands.push(Command::Continue(game.key.clone()));
        }
        if ui.available_width() > NARROW {
            ui.add_space(6.0);
            ui.label(RichText::new(date).small().weak());
        }
    }
}

/// Those of `count` rows from here down that are on screen, and one more each way for the keyboard.
fn in_view(ui: &Ui, pitch: f32, count: usize) -> Range<usize> {
    let index = |y: f32| (((y - ui.cursor().top()) / pitch).max(0.0) as usize).min(count);
    index(ui.clip_rect().top() - pitch)..index(ui.clip_rect().bottom() + 2.0 * pitch)
}

fn date(time: SystemTime) -> String {
    let time = jiff::Timestamp::try_from(time).map(crate::platform::local_time);
    let Ok(time) = time else { return String::new() };
    let months = [
        trc!("month in a date", "Jan"),
        trc!("month in a date", "Feb"),
        trc!("month in a date", "Mar"),
        trc!("month in a date", "Apr"),
        trc!("month in a date", "May"),
        trc!("month in a date", "Jun"),
        trc!("month in a date", "Jul"),
        trc!("month in a date", "Aug"),
        trc!("month in a date", "Sep"),
        trc!("month in a date", "Oct"),
        trc!("month in a date", "Nov"),
        trc!("month in a date", "Dec"),
    ];
    let (day, month, year) = (time.day(), months[time.month() as usize - 1], time.year());
    tr!("{day} {month} {year}, {time}", day, month, year, time = time.strftime("%H:%M"))
}

/// True when the player wants to go back to the game.
fn unsaved_row(ui: &mut Ui, title: &str) -> bool {
    let theme = Theme::of(ui.ctx());
    let clicked = ui.add(widgets::primary(theme, tr!("Go back to it"))).clicked();
    let warning = tr!("This game of {title} could not be saved. It is kept until you quit.", title);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(warning).color(theme.bad)).wrap())
    });
    clicked
}

fn describe(ui: &mut Ui, key: &Path, summary: &Result<Summary, String>) {
    ui.shrink_clip_rect(ui.max_rect());
    let file = key.file_name().unwrap_or_default().to_string_lossy();
    let (title, detail, width) = match summary {
        Ok(summary) => (translated(&summary.game), RichText::new(&summary.progress).weak(), 250.0),
        Err(reason) => (
            file.as_ref(),
            RichText::new(reason).color(Theme::of(ui.ctx()).bad),
            ui.available_width(),
        ),
    };
    let (_, rect) = ui.allocate_space(vec2(width.min(ui.available_width()), 40.0));
    widgets::region(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(RichText::new(title).font(fonts::bold(15.0))).truncate());
        ui.add(Label::new(detail.size(13.0)).truncate());
    });
    let (Ok(summary), true) = (summary, ui.available_width() > 60.0) else { return };
    ui.spacing_mut().item_spacing.x = 4.0;
    for seat in Seat::each(summary.names.len()) {
        widgets::seat_badge(ui, seat, &summary.names);
        ui.label(&summary.names[seat]);
        ui.add_space(8.0);
    }
}
