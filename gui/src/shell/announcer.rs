//! Tells a screen reader of others' moves and of each new turn.

use egui::accesskit::Live;
use egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo};
use parlour_framework::client::AnyClient;
use parlour_framework::language::sentences;
use parlour_framework::{Seat, tr};

use crate::outcome::unstopped;

/// The end of a round can bring dozens of lines, which the log still has.
const MOST_LINES: usize = 8;

#[derive(Default)]
pub(crate) struct Announcer {
    /// The number of moves, the seat to move and the viewer that `text` is for.
    known: Option<(usize, Option<Seat>, Option<Seat>)>,
    text: String,
}

impl Announcer {
    /// It draws nothing, and says only what the viewer's log and the bar do.
    pub fn show(&mut self, ui: &Ui, game: &dyn AnyClient) {
        if game.at().is_some() {
            return;
        }
        let now = (game.move_count(), game.to_move(), game.viewer());
        let known = self.known.replace(now);
        if known != Some(now) {
            self.text = news(game, known.map_or(now.0, |(moves, ..)| moves));
        }
        let id = egui::Id::unique("announcer");
        let nowhere = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
        let response = ui.interact(nowhere, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.text));
        ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    }
}

/// What others have done since that many moves, and who is to move.
fn news(game: &dyn AnyClient, moves: usize) -> String {
    let viewer = game.viewer();
    let new = game.log().iter().rev().take_while(|line| line.move_number > moves);
    let others = new.filter(|line| line.mover != viewer || line.actor != viewer).take(MOST_LINES);
    let mut said: Vec<String> =
        others.map(|line| tr!("{sentence}.", sentence = unstopped(&line.text))).collect();
    said.reverse();
    said.push(match game.to_move() {
        None => tr!("The game has ended.").to_owned(),
        Some(_) if game.is_acting() => tr!("It is your turn.").to_owned(),
        Some(seat) => tr!("It is {who}'s turn.", who = game.names()[seat]),
    });
    sentences(said)
}
