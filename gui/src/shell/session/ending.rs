//! The final screen: the standings, and how the scores grew.

use egui::{Align, Button, Layout, Margin, RichText, Stroke, Ui, vec2};
use parlour_framework::language::{listed, translated};
use parlour_framework::{Aim, AnyMatch, Seat, Standing, tr};

use crate::shell::chart::Chart;
use crate::shell::command::{Command, GameCommand, Page};
use crate::shell::layout::column;
use crate::widgets::{self, Form, Screen, Theme, fonts};

pub(super) struct Ending {
    headline: String,
    unit: &'static str,
    names: Vec<String>,
    rows: Vec<Row>,
    moves: usize,
    scores: Vec<Vec<[f64; 2]>>,
}

/// One line of the standings.
struct Row {
    /// `None` for a player that the rules run.
    seat: Option<Seat>,
    name: String,
    rank: usize,
    /// The rank as it is shown. Those who play together have none.
    place: String,
    score: i32,
    figures: String,
}

/// The seats and the dummies, the winner first.
fn rows(game: &dyn AnyMatch) -> Vec<Row> {
    let names = game.names();
    let figure = |(name, value): &(&str, i32)| {
        tr!("{figure} {value}", figure = translated(name).replace('_', " "), value)
    };
    let place = |rank: Option<usize>| {
        let shown = rank.filter(|_| game.info().aim != Aim::Together);
        shown.map(|rank| rank.to_string()).unwrap_or_default()
    };
    let seated = |(seat, standing): (Seat, Standing)| Row {
        seat: Some(seat),
        name: names[seat].clone(),
        rank: standing.rank.unwrap_or_default(),
        place: place(standing.rank),
        score: standing.score,
        figures: listed(standing.figures.iter().map(figure)),
    };
    let mut rows: Vec<Row> = Seat::each(names.len()).zip(game.standings()).map(seated).collect();
    rows.extend(game.dummies().into_iter().map(|dummy| Row {
        seat: None,
        name: translated(&dummy.name).to_owned(),
        rank: dummy.rank.unwrap_or_default(),
        place: place(dummy.rank),
        score: dummy.score,
        figures: String::new(),
    }));
    rows.sort_by_key(|row| row.rank);
    rows
}

impl Ending {
    pub fn new(game: &dyn AnyMatch) -> Self {
        let point = |(moves, score): (usize, i32)| [moves as f64, f64::from(score)];
        let line = |scores: Vec<i32>| scores.into_iter().enumerate().map(point).collect();
        Self {
            headline: crate::outcome::headline(game),
            unit: game.info().unit,
            names: game.names(),
            rows: rows(game),
            moves: game.move_count(),
            scores: game.running_scores().into_iter().map(line).collect(),
        }
    }

    /// `again` is the button for another game.
    pub fn show(&self, ui: &mut Ui, again: (&str, Command), commands: &mut Vec<Command>) {
        let (theme, names) = (Theme::of(ui.ctx()), &self.names);
        let form = Screen::of(ui.ctx()).form;
        column(ui, 1060.0, 540.0, |ui| {
            ui.vertical_centered(|ui| {
                widgets::caption(ui, tr!("The game is over"));
                ui.label(widgets::heading(
                    &self.headline,
                    if form == Form::Roomy { 34.0 } else { 24.0 },
                ));
                ui.scope(|ui| {
                    ui.set_max_width(320.0);
                    widgets::ornament(ui);
                });
            });
            ui.add_space(14.0);
            let (width, rows) = (ui.available_width(), self.rows.len() as f32 * 62.0);
            let (left, right) = if form == Form::Upright {
                (ui.allocate_space(vec2(width, rows)).1, ui.allocate_space(vec2(width, 190.0)).1)
            } else {
                let least = if form == Form::Roomy { 330.0 } else { 190.0 };
                let (_, body) = ui.allocate_space(vec2(width, rows.max(least)));
                let (left, right) = body.split_left_right_at_fraction(0.4);
                (left.with_max_x(left.right() - 16.0), right)
            };
            widgets::region(ui, left, |ui| standings(ui, &self.rows, names));
            widgets::region(ui, right, |ui| {
                widgets::panel(theme).inner_margin(12).show(ui, |ui| {
                    widgets::caption(
                        ui,
                        &tr!("Scores ({unit}), move by move", unit = translated(self.unit)),
                    );
                    let chart = Chart {
                        title: tr!("Chart of the scores"),
                        lines: &self.scores,
                        names,
                        moves: self.moves,
                        cursor: None,
                    };
                    if let Some(moves) = chart.show(ui, right.height() - 48.0) {
                        commands.push(GameCommand::LookAt { moves, eyes: None }.into());
                    }
                });
            });
            ui.add_space(16.0);
            let offers = [
                (widgets::primary(theme, tr!("Review the game")), Command::Toggle(Page::Review)),
                (Button::new(tr!("See the table")), GameCommand::History.into()),
                (Button::new(again.0), again.1),
                (Button::new(tr!("Back to the launcher")), Command::Launcher),
            ];
            let across: u8 = if width < 4.0 * 172.0 { 2 } else { 4 };
            let cell = vec2(
                (width / f32::from(across)).min(184.0),
                Screen::of(ui.ctx()).target(34.0) + 6.0,
            );
            let (_, room) = ui.allocate_space(vec2(width, cell.y * f32::from(4 / across)));
            let corner = room.center_top() - vec2(cell.x * f32::from(across) / 2.0, 0.0);
            for ((button, command), at) in offers.into_iter().zip(0..) {
                let place = cell * vec2((at % across).into(), (at / across).into());
                let rect = egui::Rect::from_min_size(corner + place, cell).shrink(3.0);
                commands.extend(widgets::deliberate(&ui.place(rect, button)).then_some(command));
            }
        });
    }
}

fn standings(ui: &mut Ui, rows: &[Row], names: &[String]) {
    let theme = Theme::of(ui.ctx());
    let height = ((ui.available_height() + 6.0) / rows.len() as f32 - 20.0).min(64.0);
    ui.spacing_mut().item_spacing.y = 6.0;
    for Row { seat, name, rank, place, score, figures } in rows {
        let mut frame = widgets::panel(theme).inner_margin(Margin::symmetric(14, 6));
        if *rank == 1 {
            frame = frame
                .fill(theme.raised.lerp_to_gamma(theme.selected, 0.2))
                .stroke(Stroke::new(1.0, theme.brass));
        }
        frame.show(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), height),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.label(widgets::heading(place, 20.0).color(theme.muted));
                    let (_, badge) = ui.allocate_space(vec2(38.0, height));
                    if let Some(seat) = *seat {
                        widgets::paint_seat(ui.painter(), badge.center(), 13.0, seat, names);
                    } else {
                        ui.painter().circle_stroke(badge.center(), 12.0, (1.5, theme.muted));
                    }
                    let (_, words) = ui.allocate_space(vec2(
                        (ui.available_width() - 72.0).max(0.0),
                        if figures.is_empty() { 24.0 } else { 41.0 },
                    ));
                    widgets::region(ui, words, |ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.add(
                            egui::Label::new(RichText::new(name).font(fonts::bold(17.0)))
                                .truncate(),
                        );
                        ui.add(egui::Label::new(RichText::new(figures).small().weak()).truncate());
                    });
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.label(widgets::heading(score.to_string(), 25.0))
                    });
                },
            );
        });
    }
}
