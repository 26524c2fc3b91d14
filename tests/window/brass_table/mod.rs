//! Brass: Birmingham at its own table.

mod actions;
mod following;
mod looking;
mod whole_games;

use brass_birmingham::{Board, Brass, Card, Player, Stage};
use parlour::framework::bots::BotKind;
use parlour::framework::kit::Scenario;
use parlour::framework::{AnyMatch, Match, Record, Seat};

use crate::driver::{Driver, new_game};

const ANN: Seat = Seat::new(0);

/// A two-player game in which Ann moves first and Bob only passes. Oxford's first tile buys all
/// goods and its second cotton.
struct Position(Scenario<Brass>);

impl Position {
    /// The cards that Ann is dealt and keeps until a move names them.
    const KEPT: [Card; 5] =
        [Card::Birmingham, Card::Worcester, Card::Dudley, Card::Brewery, Card::Coventry];

    fn new() -> Self {
        let ann = "birmingham worcester dudley dudley brewery coventry cannock cannock";
        let bob = "birmingham birmingham worcester brewery brewery brewery coventry coventry";
        let setup = Scenario::setup(2)
            .stack("order", "1 2")
            .stack("merchants", "blank blank manufacturer any cotton");
        Self(setup.stack("deck", &format!("{ann} {bob}")).deal())
    }

    fn board(&self) -> Board {
        self.0.view(1).board
    }

    /// Plays a move with a card that the mover can spare.
    fn with_spare_card(&mut self, action: &str) {
        let hand = self.0.view(self.board().mover().index() + 1).hand.kinds();
        let spare = hand.iter().find(|card| !Self::KEPT.contains(card)).or(hand.first()).unwrap();
        self.0.play(&format!("{action} card={spare}"));
    }

    /// Makes Ann's moves, and Bob's passes until it is her move again.
    fn then(mut self, moves: &[&str]) -> Self {
        for line in moves {
            if line.contains("card=") {
                self.0.play(line);
            } else {
                self.with_spare_card(line);
            }
            while self.board().mover() != ANN {
                self.with_spare_card("pass");
            }
        }
        self
    }

    fn passing_until(mut self, reached: impl Fn(&Board) -> bool) -> Self {
        while !reached(&self.board()) {
            self = self.then(&["pass"]);
        }
        self
    }

    /// At the start of a turn of two actions, so that Bob does not move after the first.
    fn at_new_turn(self) -> Self {
        self.passing_until(|board| board.actions_left() == 2 && board.stage() == Stage::Action)
    }

    fn record(mut self, bob: Option<BotKind>) -> Record {
        let mut record = self.0.game().record();
        record.seats = new_game("brass-birmingham", &[None, bob], 0).seats;
        record
    }

    fn open(self) -> Driver {
        Driver::at(&self.record(Some(BotKind::Random)))
    }
}

/// The board after the last complete move.
fn board(driver: &Driver) -> Board {
    Match::<Brass>::open(&driver.record()).unwrap().sight(None, None).view.board
}

fn ann(driver: &Driver) -> Player {
    board(driver).players()[ANN]
}

fn last_move(driver: &Driver) -> String {
    driver.record().moves.last().cloned().unwrap_or_default()
}

/// Clicks with the mouse on the enabled control whose name starts like this.
#[track_caller]
fn click(driver: &mut Driver, start: &str) {
    let label = driver.controls().into_iter().find(|name| name.starts_with(start));
    driver
        .click(&label.unwrap_or_else(|| panic!("{start:?} is not among {:#?}", driver.controls())));
}

#[track_caller]
fn clicks(driver: &mut Driver, starts: &[&str]) {
    for start in starts {
        click(driver, start);
    }
}
