//! A table for the game that `parlour new-game snap` makes. `.ci/scaffold` compiles it.

use egui::{Ui, vec2};
use parlour_framework::cards::Card;
use parlour_framework::{Seat, Sight};
use snap::State;

use crate::widgets::{self, CARD_ASPECT, PlayerPanel, Spot};
use crate::{Context, Table};

#[derive(Default)]
pub struct OwnTable;

impl Table<State> for OwnTable {
    fn show(&mut self, ui: &mut Ui, sight: &Sight<State>, cx: &mut Context<'_, State>) {
        let table = &sight.view.table;
        ui.columns(table.players, |columns| {
            for (seat, ui) in Seat::each(table.players).zip(columns) {
                let panel = PlayerPanel::new(seat, &sight.names);
                let score = |ui: &mut Ui| widgets::figure(ui, table.scores[seat], "points");
                panel.moving(sight.to_move == Some(seat)).show(ui, score);
            }
        });
        let (pile, hand) = ui.available_rect_before_wrap().split_top_bottom_at_fraction(0.6);
        if let Some(&top) = table.played.last() {
            let rect = egui::Rect::from_center_size(pile.center(), vec2(105.0, 150.0));
            let spot = Spot::new(format!("To beat: {}", top.name()));
            widgets::card(ui, rect, spot, |painter, at| widgets::playing_card(painter, at, top));
        }
        let cards: Vec<Card> = sight.view.hand.iter().collect();
        let spots = cards.iter().map(|card| {
            let legal = cx.is_live() && sight.steps.contains(card);
            Spot::new(card.name()).legal(legal).marked(cx.marked().contains(card))
        });
        let face = |index, painter: &_, at| widgets::playing_card(painter, at, cards[index]);
        let shown = widgets::hand(ui, hand.shrink(20.0), CARD_ASPECT, spots.collect(), face);
        if let Some(index) = shown.iter().position(|response| response.clicked()) {
            cx.play(cards[index]);
        }
    }
}
