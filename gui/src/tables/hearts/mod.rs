//! The table for Hearts: the viewer's hand and pass, with the felt above and the scores beside.

mod felt;
mod scores;

use egui::{Align2, Painter, Rect, Ui, vec2};
use hearts::{Event, Hearts, QUEEN, Step};
use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::{Game, Seat, Sight, Told};

use crate::widgets::{self, CARD_ASPECT, Spot, fonts};
use crate::{Context, Table};
use felt::Felt;

#[derive(Default)]
pub(crate) struct HeartsTable {
    /// The seat at the bottom. It stays put while an onlooker watches.
    near: Seat,
    /// Cards picked for the pass. They become steps together, so that any of them can be put back.
    picked: Vec<Card>,
    shows_scores: bool,
}

impl Table<Hearts> for HeartsTable {
    fn show(&mut self, ui: &mut Ui, sight: &Sight<Hearts>, cx: &mut Context<'_, Hearts>) {
        let area = ui.available_rect_before_wrap().shrink(8.0);
        let (cloth, side) =
            area.split_left_right_at_x(area.right() - (area.width() * 0.23).clamp(210.0, 340.0));
        let felt = Felt::new(cloth.with_max_x(cloth.right() - 8.0), self.near);
        felt.show(ui, sight);
        if sight.view.table.passing.is_empty() {
            felt.show_trick(ui, sight);
        } else if !self.shows_scores {
            self.show_pass(ui, &felt, sight, cx);
        }
        self.show_hand(ui, &felt, sight, cx);
        widgets::region(ui, side, |ui| scores::side(ui, sight, cx));
        if self.shows_scores && scores::sheet(ui, cloth, sight) {
            self.shows_scores = false;
        }
    }

    fn refresh(&mut self, sight: &Sight<Hearts>, fresh: &[Told<Event>]) {
        self.near = sight.viewer.unwrap_or(self.near);
        self.picked.clear();
        self.shows_scores = fresh.iter().any(|told| matches!(told.event, Event::Scored(_)));
    }

    fn shows_sheet(&self) -> bool {
        self.shows_scores
    }

    fn can_step_back(&self) -> bool {
        self.shows_scores || !self.picked.is_empty()
    }

    fn step_back(&mut self) {
        self.shows_scores = false;
        self.picked.pop();
    }

    fn picture(painter: &Painter, rect: Rect) -> bool {
        painter.rect_filled(rect, 0, felt::CLOTH);
        let heart = |rank: u8| Card::new(rank, Suit::Hearts);
        let size = vec2(CARD_ASPECT, 1.0) * rect.height() * 0.72;
        for (card, place) in [
            (heart(7), -2.0),
            (heart(Card::ACE), 2.0),
            (heart(10), -1.0),
            (heart(Card::KING), 1.0),
            (QUEEN, 0.0_f32),
        ] {
            let centre = rect.center() + vec2(place * 0.72, place * place * 0.03 - 0.04) * size;
            felt::paint_card(painter, Rect::from_center_size(centre, size), card);
        }
        true
    }
}

impl HeartsTable {
    fn chosen(&self, sight: &Sight<Hearts>) -> Cards {
        sight.view.passed | self.picked.iter().copied().collect()
    }

    fn show_hand(
        &mut self,
        ui: &mut Ui,
        felt: &Felt,
        sight: &Sight<Hearts>,
        cx: &mut Context<'_, Hearts>,
    ) {
        let (view, chosen) = (&sight.view, self.chosen(sight));
        let (live, passing) = (cx.is_live() && !self.shows_scores, !view.table.passing.is_empty());
        let cards: Vec<Card> = view.hand.iter().collect();
        let spot = |&card: &Card| {
            let spot = Spot::new(card.name())
                .marked(
                    cx.marked()
                        .iter()
                        .any(|&step| step == Step::Choose(card) || step == Step::Play(card)),
                )
                .recent(view.received.contains(card) && cards.len() == 13)
                .selected(passing && chosen.contains(card));
            match (live, passing) {
                (false, _) => spot,
                (true, true) => spot.legal(chosen.len() < 3),
                (true, false) => spot.checked(sight.check(Step::Play(card))),
            }
        };
        let face = |index: usize, painter: &Painter, rect: Rect| {
            widgets::playing_card(painter, rect, cards[index])
        };
        let responses =
            widgets::hand(ui, felt.hand(), CARD_ASPECT, cards.iter().map(spot).collect(), face);
        match responses.iter().position(|response| live && response.clicked()).map(|at| cards[at]) {
            Some(card) if passing => self.pick(card, sight, cx),
            Some(card) => cx.play(Step::Play(card)),
            None => {}
        }
        if live {
            let prompt = Hearts::prompt(&hearts::View { passed: chosen, ..view.clone() });
            felt.show_prompt(ui, &prompt);
        }
    }

    fn pick(&mut self, card: Card, sight: &Sight<Hearts>, cx: &mut Context<'_, Hearts>) {
        if sight.view.passed.contains(card) {
            // It is a step already, as in a game that was saved before the pass was confirmed.
            cx.step_back();
        } else if self.picked.contains(&card) {
            self.picked.retain(|&picked| picked != card);
        } else if self.chosen(sight).len() < 3 {
            self.picked.push(card);
        } else {
            cx.refuse("Three cards are chosen already. Click one to put it back (H2.1)");
        }
    }

    fn show_pass(
        &self,
        ui: &mut Ui,
        felt: &Felt,
        sight: &Sight<Hearts>,
        cx: &mut Context<'_, Hearts>,
    ) {
        let (table, chosen) = (&sight.view.table, self.chosen(sight));
        let (centre, size) = (felt.centre(), felt.card_size());
        let mut cards = chosen.iter();
        for place in [-1.0, 0.0, 1.0] {
            let rect = Rect::from_center_size(centre + vec2(place * (size.x + 10.0), 0.0), size);
            match cards.next() {
                Some(card) => felt::paint_card(ui.painter(), rect, card),
                None => felt::paint_gap(ui.painter(), rect),
            }
        }
        let title = match sight.viewer {
            Some(viewer) => {
                format!("Passing {}, to {}", table.pass(), sight.names[table.receiver(viewer)])
            }
            None => format!("Passing {}", table.pass()),
        };
        let line = |down: f32, width: f32| {
            Rect::from_center_size(
                centre + vec2(0.0, down * (size.y / 2.0 + 28.0)),
                vec2(width, 32.0),
            )
        };
        widgets::fitted_text(
            ui.painter(),
            line(-1.0, size.x * 4.5),
            Align2::CENTER_CENTER,
            &title,
            fonts::display(18.0),
            felt::CHALK,
        );
        if cx.is_live() && chosen.len() == 3 {
            let button =
                widgets::primary(&widgets::Theme::DARK, Hearts::label(&sight.view, Step::Pass));
            if ui.place(line(1.0, 150.0), button).clicked() {
                cx.play_all(self.picked.iter().map(|&card| Step::Choose(card)).chain([Step::Pass]));
            }
        }
    }
}
