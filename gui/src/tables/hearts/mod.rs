//! The table for Hearts: the viewer's hand and pass, with the felt above and the scores beside.

mod felt;
mod scene;
mod scores;

use egui::{Align2, Button, Painter, Rect, Ui, vec2};
use hearts::{Event, QUEEN, Step};
use parlour_framework::cards::{Card, Suit};
use parlour_framework::{Seat, Sight, Told, tr, trc};

use crate::widgets::{
    self, CARD_ASPECT, Cue, FINGER, Form, FrameNotes, Reason, Screen, Spot, fonts,
};
use crate::{Context, Table};
use felt::Felt;
use scene::{Scene, Variant};

/// How long a deal's last trick lies on the felt before the scores cover it, in seconds.
const LAST_LOOK: f64 = 1.8;

#[derive(Default)]
pub(crate) struct HeartsTable {
    /// The seat at the bottom. It stays put while an onlooker watches.
    near: Seat,
    shows_scores: bool,
    /// While the scores wait for the last trick to be seen: when it was first drawn, if it has been.
    last_look: Option<Option<f64>>,
    hides_log: bool,
}

impl<G: Variant> Table<G> for HeartsTable {
    fn show(&mut self, ui: &mut Ui, sight: &Sight<G>, cx: &mut Context<'_, G>) {
        let (whole, screen) = (ui.available_rect_before_wrap(), Screen::of(ui.ctx()));
        let area = whole.shrink(if screen.is_phone() { 4.0 } else { 8.0 });
        let (cloth, side) =
            area.split_left_right_at_x(area.right() - (area.width() * 0.23).clamp(210.0, 340.0));
        let cloth = if screen.is_phone() { area } else { cloth.with_max_x(cloth.right() - 8.0) };
        let felt = Felt::new(cloth, self.near, screen.form);
        let scene = Scene::of(sight);
        felt.show(ui, &scene);
        let is_looking = self.takes_last_look(ui);
        if self.last_look.is_some() {
            felt.show_cards(ui, scene.view.table.last_trick, &scene);
        } else if scene.view.table.passing.is_empty() {
            felt.show_trick(ui, &scene);
        } else if !self.shows_scores {
            self.show_pass(ui, &felt, sight, cx);
        }
        if !is_looking {
            self.show_hand(ui, &felt, sight, cx);
        }
        let mut shows_log = !self.hides_log;
        let is_asked_for = match screen.is_phone() {
            true => ui.place(felt.corner_button(), Button::new(trc!("Hearts", "Scores"))).clicked(),
            false => widgets::region(ui, side, |ui| scores::side(ui, &scene, cx, &mut shows_log)),
        };
        self.hides_log = !shows_log;
        let over = if screen.is_phone() { whole } else { cloth };
        let is_closed = self.shows_scores && !is_looking && scores::sheet(ui, over, &scene);
        if scene.is_settled() && cx.is_live() {
            ui.ctx().request_repaint();
            cx.play_all(sight.steps.first().copied());
        }
        if is_asked_for || is_closed {
            (self.shows_scores, self.last_look) = (is_looking || !self.shows_scores, None);
            ui.ctx().request_repaint();
        }
    }

    fn refresh(&mut self, sight: &Sight<G>, fresh: &[Told<Event>]) {
        self.near = sight.viewer.unwrap_or(self.near);
        if fresh.iter().any(|told| matches!(told.event, Event::Scored(_))) {
            (self.shows_scores, self.last_look) = (true, Some(None));
        }
    }

    fn cues(&self, _sight: &Sight<G>, events: &[Event]) -> Vec<Cue> {
        let cue = |event: &Event| match *event {
            Event::Played(_, card) => Some(Cue::lands(felt::played(card))),
            Event::Took(seat, points) if points != 0 => {
                Some(Cue::says(format!("player-{seat}"), format!("{points:+}").replace('-', "−")))
            }
            _ => None,
        };
        events.iter().filter_map(cue).collect()
    }

    fn suits_fingers(&self) -> bool {
        true
    }

    fn shows_sheet(&self) -> bool {
        self.shows_scores
    }

    fn can_step_back(&self) -> bool {
        self.shows_scores
    }

    fn step_back(&mut self) {
        (self.shows_scores, self.last_look) = (false, None);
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
    /// Whether the scores still wait. With animations off they do not, and show the trick themselves.
    fn takes_last_look(&mut self, ui: &Ui) -> bool {
        let Some(began) = &mut self.last_look else { return false };
        let (now, tempo) =
            (ui.input(|input| input.time), FrameNotes::with(ui.ctx(), |it| it.tempo));
        let left = *began.get_or_insert(now) + LAST_LOOK * tempo - now;
        if left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        left > 0.0
    }

    fn show_hand<G: Variant>(
        &self,
        ui: &mut Ui,
        felt: &Felt,
        sight: &Sight<G>,
        cx: &mut Context<'_, G>,
    ) {
        let scene = Scene::of(sight);
        let (view, chosen) = (scene.view, scene.view.passed);
        let is_asked = cx.is_live() && !self.shows_scores && !scene.is_settled();
        let (live, passing) = (is_asked, !view.table.passing.is_empty());
        let cards: Vec<Card> = view.hand.iter().collect();
        let spot = |&card: &Card| {
            let spot = Spot::new(card.name())
                .marked(
                    cx.marked()
                        .iter()
                        .any(|&step| step == Step::Choose(card) || step == Step::Play(card)),
                )
                .changed_by(scene.giver().filter(|_| view.received.contains(card)))
                .selected(
                    (passing && chosen.contains(card)) || cx.held() == Some(Step::Play(card)),
                );
            match (live, passing) {
                (false, _) => spot,
                (true, true) => spot.legal(chosen.len() < 3),
                (true, false) => match sight.check(Step::Play(card)) {
                    Ok(()) => spot.legal(true),
                    Err(refusal) => spot.because(Reason::of::<G>(&refusal)),
                },
            }
        };
        let mut responses = Vec::new();
        for (row, count) in felt.rows(cards.len()) {
            let cards = &cards[responses.len()..][..count];
            let face = |at: usize, painter: &Painter, rect| {
                widgets::playing_card(painter, rect, cards[at])
            };
            responses.extend(widgets::hand(
                ui,
                row,
                CARD_ASPECT,
                cards.iter().map(spot).collect(),
                face,
            ));
        }
        match cards.iter().zip(&responses).find(|(_, response)| live && response.clicked()) {
            Some((&card, _)) if passing => pick(ui, card, sight, cx),
            // A finger may slip, so its first tap only lifts the card.
            Some((&card, _))
                if Screen::of(ui.ctx()).touch && cx.held() != Some(Step::Play(card)) =>
            {
                cx.hold([Step::Play(card)]);
            }
            Some((&card, response)) if widgets::deliberate(response) => cx.play(Step::Play(card)),
            _ => {}
        }
        if !live {
            return;
        }
        felt.show_prompt(ui, &G::prompt(&sight.view));
        if let Some(Step::Play(card)) = cx.held() {
            let place = felt.place(self.near);
            felt::paint_card(ui.painter(), place, card);
            let size = vec2(place.width() + 12.0, FINGER);
            let button = widgets::primary(&widgets::Theme::DARK, trc!("Hearts", "Play"));
            let button = ui.place(
                Rect::from_center_size(place.center_bottom() - vec2(0.0, 20.0), size),
                button,
            );
            let name = trc!("Hearts", "Play the {card}", card = card.name());
            if widgets::deliberate(&button.accessible_name(name)) {
                cx.confirm();
            }
        }
    }

    fn show_pass<G: Variant>(
        &self,
        ui: &mut Ui,
        felt: &Felt,
        sight: &Sight<G>,
        cx: &mut Context<'_, G>,
    ) {
        let (view, _) = G::parts(&sight.view);
        let (table, chosen) = (&view.table, view.passed);
        let (centre, size) = (felt.centre(), felt.card_size());
        let mut cards = chosen.iter();
        for place in [-1.0, 0.0, 1.0] {
            let rect = Rect::from_center_size(centre + vec2(place * (size.x + 10.0), 0.0), size);
            match cards.next() {
                Some(card) => felt::paint_card(ui.painter(), rect, card),
                None => felt::paint_gap(ui.painter(), rect),
            }
        }
        let direction = table.pass().name();
        let title = match sight.viewer {
            Some(viewer) => {
                let who = &sight.names[table.receiver(viewer)];
                tr!("Passing {direction}, to {who}", direction, who)
            }
            None => tr!("Passing {direction}", direction),
        };
        let line = |down: f32, width: f32| {
            Rect::from_center_size(
                centre + vec2(0.0, down * (size.y / 2.0 + 28.0)),
                vec2(width, 32.0),
            )
        };
        // On its side, a phone has the far player beside this line.
        let (room, align) = match (line(-1.0, size.x * 8.0), Screen::of(ui.ctx()).form) {
            (room, Form::Sideways) => {
                (room.with_max_x(centre.x + size.x / 2.0), Align2::RIGHT_CENTER)
            }
            _ => (line(-1.0, size.x * 4.5), Align2::CENTER_CENTER),
        };
        widgets::fitted_text(ui.painter(), room, align, &title, fonts::display(18.0), felt::CHALK);
        if cx.is_live() && chosen.len() == 3 {
            let button = widgets::primary(&widgets::Theme::DARK, G::label(&sight.view, Step::Pass));
            let height = Screen::of(ui.ctx()).target(32.0);
            let rect = Rect::from_center_size(line(1.0, 0.0).center(), vec2(150.0, height));
            if widgets::deliberate(&ui.place(rect, button)) {
                cx.confirm();
            }
        }
    }
}

/// Adds a card to the pass, or puts it back.
fn pick<G: Variant>(ui: &Ui, card: Card, sight: &Sight<G>, cx: &mut Context<'_, G>) {
    let (step, chosen) = (Step::Choose(card), G::parts(&sight.view).0.passed);
    if chosen.contains(card) {
        cx.revise(sight.draft.iter().copied().filter(|&drafted| drafted != step));
    } else if chosen.len() < 3 {
        cx.play(step);
    } else {
        let advice = tr!("Three cards are chosen already. Click one to put it back");
        Reason::citing(advice, "H2.1").report(ui.ctx());
    }
}
