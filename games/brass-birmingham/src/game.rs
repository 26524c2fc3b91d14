//! The whole state, and how the framework reaches the rules.

use std::sync::Arc;

use parlour_framework::bots::{Advisor, Bot, Level};
use parlour_framework::learn::custom::Course;
use parlour_framework::{
    Dealer, Game, Info, Line, MoveError, Names, Online, OptionKind, OptionSpec, Panel, Pile,
    Progress, Random, Seat, Seats, Setup, marked,
};
use serde::{Deserialize, Serialize};

use crate::board::MAX_PLAYERS;
use crate::cards::Deck;
use crate::{Board, Card, Event, Hand, Refusal, Stage, Step, View, notation, words};

/// A game of Brass: Birmingham, secrets included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brass {
    pub(crate) board: Board,
    pub(crate) hands: [Hand; MAX_PLAYERS],
    /// Each seat's face-up discards.
    pub(crate) discards: [Hand; MAX_PLAYERS],
    /// The cards that nobody sees in the canal era (B2.6).
    pub(crate) face_down: Pile<Card, MAX_PLAYERS>,
    pub(crate) deck: Deck,
}

/// The choices made before play.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// Only the canal era, with its own extra scoring (B16).
    pub introductory: bool,
}

impl Game for Brass {
    type Options = Options;
    type Step = Step;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("brass-birmingham", marked!("Brass: Birmingham"), 2, MAX_PLAYERS)
        .about(
            marked!("Build mills, mines and breweries across the Midlands, join them by canal and then by rail, and sell what they make."),
            marked!("Gavan Brown, Matt Tolman and Martin Wallace, 2018"),
        )
        .unit(marked!("VP"))
        .piles(&["order", "merchants", "deck"])
        .options(&[OptionSpec::new(
            "introductory",
            marked!("Introductory game"),
            marked!("Play only the canal era. Money, income and higher tiles score at its end."),
            OptionKind::Switch,
        )])
        .specialists(&crate::bot::SPECIALISTS)
        .how_to_play(include_str!("../HOW_TO_PLAY.md"))
        .rules(include_str!("../RULES.md"))
        .guided_game(include_str!("../guided-game.json"));

    const ONLINE: Option<Online<Self>> = Some(Online::new());

    fn start(setup: &Setup<Self>, dealer: &mut impl Dealer<Event>) -> Self {
        let mut game = Self {
            board: Board::new(setup.players(), setup.options().introductory, dealer),
            hands: [Hand::EMPTY; MAX_PLAYERS],
            discards: [Hand::EMPTY; MAX_PLAYERS],
            face_down: Pile::new(),
            deck: Deck::new(),
        };
        game.deal(dealer);
        game
    }

    fn players(&self) -> usize {
        self.board.order.len()
    }

    #[inline]
    fn deciding(&self) -> Seats {
        if self.board.stage == Stage::Over { Seats::EMPTY } else { Seats::only(self.board.mover()) }
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        self.board.each_step(self.hands[seat].kinds(), |step| steps.push(step));
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        if self.board.stage != Stage::Over && seat != self.board.mover() {
            return Err(Refusal::NotYourTurn);
        }
        self.board.check(step, self.hands[self.board.mover()].kinds())
    }

    #[inline]
    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        match (step, self.board.stage) {
            (Step::Card(card), _) => self.discard(seat, card),
            (Step::EndTurn, stage) => {
                // A confirmed turn stands, even when the same player moves next.
                dealer.reveal();
                if stage == Stage::EndTurn {
                    self.refill(seat, dealer);
                }
            }
            _ => {}
        }
        let era = self.board.era;
        let progress = self.board.apply(step, dealer);
        if self.board.era != era {
            self.deal(dealer);
        }
        progress
    }

    fn rule(refusal: &Refusal) -> Option<&'static str> {
        Some(refusal.rule())
    }

    fn is_confirmation(step: Step) -> bool {
        step == Step::EndTurn
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::of(self, viewer)
    }

    fn sample(view: &View, random: &mut Random) -> Self {
        view.sample(random)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.board.players[seat].vp.into()
    }

    /// What the seat would have if the era ended now.
    fn running_score(&self, seat: Seat) -> i32 {
        let (links, tiles) = self.board.era_vp(seat);
        self.score(seat)
            + if self.board.stage == Stage::Over { 0 } else { i32::from(links + tiles) }
    }

    /// B15.2, B15.3.
    fn tie_breaks(&self, seat: Seat) -> [i32; 3] {
        let player = &self.board.players[seat];
        [player.income.space().into(), player.money.into(), 0]
    }

    fn figures(&self, seat: Seat) -> Vec<(&'static str, i32)> {
        let player = &self.board.players[seat];
        vec![
            (marked!("money"), player.money.into()),
            (marked!("income_space"), player.income.space().into()),
        ]
    }

    fn audit(&self) -> Result<(), String> {
        crate::audit::audit(self)
    }

    fn write_move(&self, steps: &[Step]) -> String {
        notation::write(steps)
    }

    fn read_move(&self, seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        notation::read(self, seat, line)
    }

    fn prompt(view: &View) -> String {
        words::prompt(&view.board)
    }

    fn label(view: &View, step: Step) -> String {
        words::label(&view.board, step)
    }

    fn step_id(_view: &View, step: Step) -> String {
        notation::step_id(step)
    }

    fn describe(view: &View, names: &Names) -> Vec<Panel> {
        words::describe(view, names)
    }

    fn narrate(_view: &View, event: &Event, names: &Names) -> String {
        words::narrate(event, names)
    }

    fn stage(view: &View) -> String {
        words::stage(&view.board)
    }

    fn summary(_view: &View, events: &[Event], names: &Names) -> String {
        words::summary(events, names)
    }

    fn effects(view: &View, seat: Seat, events: &[Event], names: &Names) -> Vec<String> {
        words::effects(&view.board, seat, events, names)
    }

    fn bot(level: Level) -> Box<dyn Bot<Self>> {
        crate::bot::bot(level)
    }

    fn expert() -> Box<dyn Bot<Self>> {
        crate::bot::expert(None)
    }

    fn specialist(place: usize) -> Box<dyn Bot<Self>> {
        crate::bot::expert(crate::bot::Style::ALL.get(place).copied())
    }

    fn course() -> Option<Arc<dyn Course<Self>>> {
        Some(Arc::new(crate::bot::League))
    }

    fn advisor() -> Box<dyn Advisor<Self>> {
        Box::new(crate::bot::PlanningAdvisor)
    }
}
