//! The strip of hints above the table.

use egui::text::LayoutJob;
use egui::{Align2, Rect, Stroke, Ui, vec2};
use parlour_framework::AnyMatch;
use parlour_framework::review::Hint;

use super::{Wish, effects_line, in_words};
use crate::shell::job::Job;
use crate::shell::notice::{close_button, strip};
use crate::widgets::{self, Spot, Theme, fonts};

const HEIGHT: f32 = 60.0;

pub(crate) struct Hints {
    /// How many moves had been made when they were asked for.
    moves: usize,
    thinking: Option<Job<Option<Vec<Hint>>>>,
    /// Each hint, and its move in words.
    found: Vec<(Hint, String)>,
    chosen: usize,
}

impl Hints {
    pub fn ask(ctx: &egui::Context, game: &dyn AnyMatch) -> Option<Self> {
        let position = game.position(game.move_count())?;
        let thinking = Some(Job::once(ctx, move |stop| position.hints(stop)));
        Some(Self { moves: game.move_count(), thinking, found: Vec::new(), chosen: 0 })
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// The move to mark on the board.
    pub fn marked(&self) -> Option<&str> {
        self.found.get(self.chosen).map(|(hint, _)| hint.notation.as_str())
    }

    pub fn show(&mut self, ui: &mut Ui, game: &dyn AnyMatch) -> Option<Wish> {
        if let Some(thinking) = &mut self.thinking
            && let Some(found) = thinking.poll().or(thinking.has_ended().then_some(None))
        {
            let worded = |hint: Hint| (hint.clone(), in_words(game, self.moves, &hint.notation));
            (self.found, self.thinking) = (found.into_iter().flatten().map(worded).collect(), None);
            ui.ctx().request_repaint();
        }
        let theme = Theme::of(ui.ctx());
        strip(ui, "hints", theme.brass, |ui| {
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
            let (cards, buttons) = area.split_left_right_at_x(area.right() - 104.0);
            if self.found.is_empty() {
                let news = if self.is_thinking() {
                    "Thinking about your best moves…"
                } else {
                    "No hint could be found."
                };
                widgets::region(ui, cards.shrink(18.0), |ui| {
                    ui.label(egui::RichText::new(news).font(fonts::italic(16.0)))
                });
            }
            for at in 0..self.found.len() {
                let width = cards.width() / 3.0;
                self.card(
                    ui,
                    at,
                    Rect::from_min_size(
                        cards.min + vec2(width * at as f32, 0.0),
                        vec2(width - 8.0, HEIGHT),
                    ),
                    game.info().unit,
                );
            }
            widgets::region(ui, buttons, |ui| {
                ui.with_layout(egui::Layout::top_down(egui::Align::Max), |ui| {
                    let closed = close_button(
                        ui,
                        if self.is_thinking() { "Cancel the hint" } else { "Close the hints" },
                    );
                    let played = self.marked().filter(|_| {
                        ui.add_sized([104.0, 28.0], widgets::primary(theme, "Play this one"))
                            .clicked()
                    });
                    played.map(|line| Wish::Play(line.to_owned())).or(closed.then_some(Wish::Close))
                })
                .inner
            })
        })
    }

    fn card(&mut self, ui: &mut Ui, at: usize, rect: Rect, unit: &str) {
        let (theme, (hint, words)) = (Theme::of(ui.ctx()), &self.found[at]);
        let edge = if at == self.chosen {
            Stroke::new(2.0, theme.marked)
        } else {
            Stroke::new(1.0, theme.line)
        };
        let painter = ui.painter();
        painter.rect(rect, 5, theme.raised, edge, egui::StrokeKind::Inside);
        let (text, figure) =
            rect.shrink2(vec2(9.0, 2.0)).split_left_right_at_x(rect.right() - 58.0);
        let (worth, effects) =
            (format!("{:+.1}", hint.worth).replace('-', "−"), effects_line(&hint.effects));
        widgets::fitted_text(
            painter,
            figure.translate(vec2(0.0, -8.0)),
            Align2::RIGHT_CENTER,
            &worth,
            fonts::bold(17.0),
            theme.ink,
        );
        painter.text(
            figure.right_center() + vec2(0.0, 10.0),
            Align2::RIGHT_CENTER,
            "lead",
            fonts::text(12.0),
            theme.muted,
        );
        let lines = |words: &str, font, colour, rows: usize| {
            let mut job = LayoutJob::simple(words.to_owned(), font, colour, text.width());
            (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
            painter.layout_job(job)
        };
        let detail = lines(&effects, fonts::text(12.5), theme.muted, 2);
        let title = lines(words, fonts::bold(13.5), theme.ink, 3 - detail.rows.len().clamp(1, 2));
        painter.galley(text.min + vec2(0.0, title.size().y - 1.0), detail, theme.muted);
        painter.galley(text.min, title, theme.ink);
        let tip = format!(
            "{words}\n{effects}\nA bot expects you to end {worth} {unit} against the mean of the others."
        );
        if Spot::new(format!("Hint {}: {words}. {effects}. Worth {worth}", at + 1))
            .tip(tip)
            .show(ui, rect)
            .clicked()
        {
            self.chosen = at;
            ui.ctx().request_repaint();
        }
    }
}
