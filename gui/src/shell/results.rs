//! My results, from the finished games among the saves.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use egui::{Button, Grid, RichText, Ui};
use parlour_framework::language::{all_of, decimal, translated};
use parlour_framework::{Info, Record, tr, trc, trn};

use super::chart::Chart;
use super::command::Command;
use super::layout::{card, column, of_game, two_columns};
use super::sitter::Sitter;
use crate::client::SAVES;
use crate::listing::Listings;
use crate::platform::{Job, Platform};
use crate::task::{Reply, Summary, Task};
use crate::verdicts::{Mistake, Verdicts};
use crate::widgets::{self, Theme, fonts};

/// How many saves are read in one job.
const BATCH: usize = 25;
/// How many mistakes of each game are set as puzzles.
const PUZZLES: usize = 10;

pub(crate) struct Results {
    /// What I am called in a game of several people.
    name: String,
    /// The newest first.
    saves: Vec<PathBuf>,
    /// Those of them that are yet to be read.
    unread: Vec<PathBuf>,
    reading: Option<Reading>,
    /// The oldest first.
    games: Vec<Played>,
}

struct Reading {
    /// Each save's key and text.
    saves: Vec<(PathBuf, String)>,
    job: Job<Reply>,
}

struct Played {
    /// The game's name.
    game: String,
    opponent: String,
    has_won: bool,
    score: i32,
    /// The mean of my moves that have been reviewed.
    loss: Option<f64>,
    mistakes: Vec<Mistake>,
}

impl Results {
    pub fn new(platform: &Platform, name: &str) -> Self {
        let mut stored = platform.storage.list(Path::new(SAVES));
        stored.sort_by(|a, b| (b.modified, &b.key).cmp(&(a.modified, &a.key)));
        let saves: Vec<PathBuf> = stored.into_iter().map(|stored| stored.key).collect();
        Self {
            name: name.trim().to_owned(),
            unread: saves.clone(),
            saves,
            reading: None,
            games: Vec::new(),
        }
    }

    /// Has the saves read again, in the language that is spoken now.
    pub fn reword(&mut self) {
        (self.unread, self.reading, self.games) = (self.saves.clone(), None, Vec::new());
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some() || !self.unread.is_empty()
    }

    fn read_on(&mut self, games: &Listings, platform: &Platform) {
        if let Some(reply) = self.reading.as_mut().and_then(|reading| reading.job.finish()) {
            let saves = self.reading.take().into_iter().flat_map(|reading| reading.saves);
            let summaries = if let Some(Reply::Summaries(all)) = reply { all } else { Vec::new() };
            for ((key, text), summary) in saves.zip(summaries) {
                let played =
                    summary.ok().and_then(|it| self.played(key, &text, it, games, platform));
                self.games.extend(played);
            }
        }
        if self.reading.is_none() && !self.unread.is_empty() {
            let keys = self.unread.drain(self.unread.len().saturating_sub(BATCH)..).rev();
            let read = |key: PathBuf| platform.storage.read(&key).ok().map(|text| (key, text));
            let saves: Vec<_> = keys.filter_map(read).collect();
            let records = saves.iter().map(|(_, text)| text.clone()).collect();
            self.reading =
                Some(Reading { saves, job: platform.jobs.start(Task::Summarise { records }) });
        }
    }

    /// `None` unless the game is over and I played in it.
    fn played(
        &self,
        key: PathBuf,
        text: &str,
        game: Summary,
        games: &Listings,
        platform: &Platform,
    ) -> Option<Played> {
        let mut infos = games.all().iter().map(|listing| &listing.entry.info);
        let info = infos.find(|info| info.name == game.game)?;
        let people: Vec<usize> =
            (0..game.players.len()).filter(|&at| game.players[at].bot.is_none()).collect();
        let me = match people[..] {
            [alone] => alone,
            _ => *people.iter().find(|&&at| game.names[at] == self.name)?,
        };
        let (score, rank) = *game.result.get(me)?;
        let friends = people.iter().filter(|&&at| at != me).map(|&at| &game.names[at]);
        let bots = game.players.iter().filter(|player| player.bot.is_some()).map(Sitter::of);
        let opponent = match bots.max_by_key(|bot| bot.strength()) {
            Some(Sitter::Program) if people.len() == 1 => tr!("A program").to_owned(),
            Some(bot) if people.len() == 1 => tr!("{level} bots", level = bot.name(info)),
            None if people.len() == 1 => trc!("opponents", "Nobody").to_owned(),
            _ => {
                let mut names: Vec<&String> = friends.collect();
                names.sort();
                all_of(names)
            }
        };
        let verdicts = Verdicts::of(&Record::parse(text).ok()?, platform.storage.as_ref());
        let own = || verdicts.all().filter(|verdict| verdict.seat == me);
        let mistakes = own().filter(|verdict| !verdict.is_sound());
        let mut mistakes: Vec<Mistake> = mistakes
            .map(|verdict| Mistake { game: key.clone(), verdict: verdict.clone() })
            .collect();
        keep_costliest(&mut mistakes);
        let loss = mean(own().map(|verdict| verdict.loss));
        Some(Played { game: game.game, opponent, has_won: rank == 1, score, loss, mistakes })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &Listings,
        platform: &Platform,
        commands: &mut Vec<Command>,
    ) {
        self.read_on(games, platform);
        column(ui, 1060.0, 780.0, |ui| {
            egui::Sides::new().height(36.0).show(
                ui,
                |ui| ui.label(widgets::heading(tr!("My results"), 26.0)),
                |ui| commands.extend(ui.button(tr!("Back")).clicked().then_some(Command::Launcher)),
            );
            ui.weak(match (self.is_reading(), self.games.is_empty()) {
                (true, _) => tr!("Reading your saved games…"),
                (_, true) => {
                    tr!("None yet. A finished game counts here for as long as it is saved.")
                }
                _ => tr!("Losses and puzzles come from the games that you have reviewed."),
            });
            ui.add_space(6.0);
            for info in games.all().iter().map(|listing| &listing.entry.info) {
                let own: Vec<&Played> =
                    self.games.iter().filter(|it| it.game == info.name).collect();
                if !own.is_empty() {
                    card(ui, translated(info.name), |ui| {
                        one_game(ui, info, &own, &self.name, commands)
                    });
                }
            }
        });
    }
}

fn keep_costliest(mistakes: &mut Vec<Mistake>) {
    mistakes.sort_by(|a, b| b.verdict.loss.total_cmp(&a.verdict.loss));
    // Games that branch from each other share their earlier moves.
    mistakes.dedup_by(|a, b| a.verdict == b.verdict);
    mistakes.truncate(PUZZLES);
}

fn mean(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, number) = figures.fold((0.0, 0.0), |(sum, number), one| (sum + one, number + 1.0));
    (number > 0.0).then(|| sum / number)
}

fn one_game(ui: &mut Ui, info: &Info, games: &[&Played], name: &str, commands: &mut Vec<Command>) {
    two_columns(ui, |ui, is_first| {
        if !is_first {
            let names = [if name.is_empty() { tr!("Me") } else { name }.to_owned()];
            let score = |played: &Played| Some(played.score.into());
            chart(
                ui,
                &tr!("Score ({unit}), game by game", unit = translated(info.unit)),
                games,
                &names,
                score,
            );
            return chart(ui, tr!("Mean loss, game by game"), games, &names, |played| played.loss);
        }
        by_opponent(ui, info, games);
        let mut mistakes = games.iter().flat_map(|played| played.mistakes.clone()).collect();
        keep_costliest(&mut mistakes);
        ui.add_space(8.0);
        let words = trn!(
            "Practise my mistakes: {n} puzzle",
            "Practise my mistakes: {n} puzzles",
            n = mistakes.len()
        );
        let button = match mistakes.is_empty() {
            true => Button::new(&words),
            false => widgets::primary(Theme::of(ui.ctx()), &words),
        };
        let button = ui.add_enabled(!mistakes.is_empty(), button);
        if button.accessible_name(of_game(&words, info)).clicked() {
            let mistakes = mistakes.into();
            commands.push(Command::Practise { mistakes, index: 0, shows_answer: false });
        }
    });
}

fn by_opponent(ui: &mut Ui, info: &Info, games: &[&Played]) {
    let mut groups: BTreeMap<&str, Vec<&Played>> = BTreeMap::new();
    for &played in games {
        groups.entry(&played.opponent).or_default().push(played);
    }
    let all = (groups.len() > 1).then(|| (trc!("opponents", "Everyone"), games.to_vec()));
    ui.spacing_mut().interact_size.y = 22.0;
    let width = (ui.available_width() - 220.0).clamp(80.0, 200.0);
    Grid::new(info.id).striped(true).min_col_width(width * 0.4).max_col_width(width).show(
        ui,
        |ui| {
            for title in [
                trc!("column of results", "Against"),
                trc!("column of results", "Games"),
                trc!("column of results", "Won"),
                trc!("column of results", "Score"),
                trc!("column of results", "Loss"),
            ] {
                ui.label(RichText::new(title).small().weak());
            }
            ui.end_row();
            for (opponent, games) in groups.into_iter().chain(all) {
                let wins = games.iter().filter(|played| played.has_won).count();
                let score =
                    mean(games.iter().map(|played| played.score.into())).unwrap_or_default();
                let loss = mean(games.iter().filter_map(|played| played.loss));
                let loss = loss.map_or("–".to_owned(), |loss| decimal(loss, 1));
                let row = ui.label(RichText::new(opponent).font(fonts::bold(14.5)));
                let (score, unit) = (decimal(score, 0), translated(info.unit));
                let words = trn!(
                    "{opponent}: {n} game, {wins} won, {score} {unit}, loss {loss}",
                    "{opponent}: {n} games, {wins} won, {score} {unit}, loss {loss}",
                    n = games.len(),
                    opponent,
                    wins,
                    score,
                    unit,
                    loss
                );
                row.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &words));
                for figure in [games.len().to_string(), wins.to_string(), score, loss] {
                    ui.label(figure);
                }
                ui.end_row();
            }
        },
    );
}

/// It is left out until two games have the figure.
fn chart(
    ui: &mut Ui,
    title: &str,
    games: &[&Played],
    names: &[String],
    figure: impl Fn(&Played) -> Option<f64>,
) {
    let point = |(played, number): (&&Played, u32)| Some([number.into(), figure(played)?]);
    let line: Vec<[f64; 2]> = games.iter().zip(1..).filter_map(point).collect();
    if line.len() > 1 {
        widgets::caption(ui, title);
        Chart { title, lines: &[line], names, moves: games.len(), cursor: None }.show(ui, 140.0);
    }
}
