//! The final screen: the standings, and how the scores grew.

use egui::{Align, Button, Layout, Margin, RichText, Stroke, Ui, vec2};
use parlour_framework::text::series;
use parlour_framework::{AnyMatch, Seat, Standing};

use crate::shell::chart::Chart;
use crate::shell::command::{Command, Order};
use crate::shell::drawer::Page;
use crate::shell::launcher::column;
use crate::widgets::{self, Theme, fonts};

pub(super) struct Ending {
    scores: Vec<Vec<[f64; 2]>>,
}

/// Who won a finished game, as a headline.
pub(crate) fn outcome(game: &dyn AnyMatch) -> String {
    let winners = game
        .names()
        .into_iter()
        .zip(game.standings())
        .filter(|(_, standing)| standing.rank == Some(1));
    let winners: Vec<String> = winners.map(|(name, _)| name).collect();
    format!(
        "{} {}",
        series(&winners, "and"),
        if winners.len() == 1 { "wins" } else { "share the win" }
    )
}

impl Ending {
    pub fn new(game: &dyn AnyMatch) -> Self {
        let point = |(moves, score): (usize, i32)| [moves as f64, f64::from(score)];
        let line = |scores: Vec<i32>| scores.into_iter().enumerate().map(point).collect();
        Self { scores: game.running_scores().into_iter().map(line).collect() }
    }

    /// Returns the move that was clicked on the chart.
    pub fn show(
        &self,
        ui: &mut Ui,
        game: &dyn AnyMatch,
        commands: &mut Vec<Command>,
    ) -> Option<usize> {
        let (theme, names, info) = (Theme::of(ui.ctx()), game.names(), game.info());
        let mut clicked = None;
        column(ui, 1060.0, 540.0, |ui| {
            ui.vertical_centered(|ui| {
                widgets::caption(ui, "The game is over");
                ui.label(widgets::heading(outcome(game), 34.0));
                ui.scope(|ui| {
                    ui.set_max_width(320.0);
                    widgets::ornament(ui);
                });
            });
            ui.add_space(14.0);
            let (_, body) = ui
                .allocate_space(vec2(ui.available_width(), (names.len() as f32 * 62.0).max(330.0)));
            let (left, right) = body.split_left_right_at_fraction(0.4);
            widgets::region(ui, left.with_max_x(left.right() - 16.0), |ui| {
                standings(ui, game, &names)
            });
            widgets::region(ui, right, |ui| {
                widgets::panel(theme).inner_margin(12).show(ui, |ui| {
                    widgets::caption(ui, &format!("{}, move by move", info.unit));
                    let chart = Chart {
                        title: "Chart of the scores",
                        lines: &self.scores,
                        names: &names,
                        moves: game.move_count(),
                        cursor: None,
                    };
                    clicked = chart.show(ui, right.height() - 48.0);
                });
            });
            ui.add_space(16.0);
            ui.horizontal(|ui| {
                let offers = [
                    (widgets::primary(theme, "Review the game"), Command::Toggle(Page::Review)),
                    (Button::new("See the table"), Command::Table(Order::History)),
                    (Button::new("Play again"), Command::SetUp(info.id)),
                    (Button::new("Back to the launcher"), Command::Launcher),
                ];
                ui.add_space(((ui.available_width() - 4.0 * 164.0) / 2.0).max(0.0));
                for (button, command) in offers {
                    commands
                        .extend(ui.add_sized([156.0, 34.0], button).clicked().then_some(command));
                }
            });
        });
        clicked
    }
}

fn standings(ui: &mut Ui, game: &dyn AnyMatch, names: &[String]) {
    let theme = Theme::of(ui.ctx());
    let mut rows: Vec<(Seat, Standing)> = Seat::each(names.len()).zip(game.standings()).collect();
    rows.sort_by_key(|(_, standing)| standing.rank);
    let height = ((ui.available_height() + 6.0) / rows.len() as f32 - 20.0).min(64.0);
    ui.spacing_mut().item_spacing.y = 6.0;
    for (seat, standing) in rows {
        let mut frame = widgets::panel(theme).inner_margin(Margin::symmetric(14, 6));
        if standing.rank == Some(1) {
            frame = frame
                .fill(theme.raised.lerp_to_gamma(theme.selected, 0.2))
                .stroke(Stroke::new(1.0, theme.brass));
        }
        frame.show(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), height),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.label(
                        widgets::heading(standing.rank.unwrap_or_default().to_string(), 20.0)
                            .color(theme.muted),
                    );
                    let (_, badge) = ui.allocate_space(vec2(38.0, height));
                    widgets::paint_seat(ui.painter(), badge.center(), 13.0, seat, names);
                    let figures = standing
                        .figures
                        .iter()
                        .map(|(name, value)| format!("{} {value}", name.replace('_', " ")));
                    let figures = parlour_framework::text::join(figures, ", ");
                    let (_, words) = ui.allocate_space(vec2(
                        (ui.available_width() - 72.0).max(0.0),
                        if figures.is_empty() { 24.0 } else { 41.0 },
                    ));
                    widgets::region(ui, words, |ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        ui.add(
                            egui::Label::new(RichText::new(&names[seat]).font(fonts::bold(17.0)))
                                .truncate(),
                        );
                        ui.add(egui::Label::new(RichText::new(figures).small().weak()).truncate());
                    });
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.label(widgets::heading(standing.score.to_string(), 25.0))
                    });
                },
            );
        });
    }
}
