//! House Hearts: the same game with the house rules of section 5 as options.
//!
//! It is a game of its own because released programs build Hearts' `Options` and `View` field by
//! field, so neither can gain one. All that it adds is to carry the rules from the setup to the view.

use parlour_framework::*;
use serde::{Deserialize, Serialize};

use crate::{Event, Hearts, HouseRules, Refusal, Step, Table, words};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    pub target: i32,
    #[serde(flatten)]
    pub house: HouseRules,
}

impl Default for Options {
    fn default() -> Self {
        Self { target: crate::Options::default().target, house: HouseRules::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HouseHearts(pub(crate) Hearts);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    #[serde(flatten)]
    pub plain: crate::View,
    pub house: HouseRules,
}

impl Game for HouseHearts {
    type Options = Options;
    type Step = Step;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("house-hearts", marked!("House Hearts"), 4, 4)
        .about(marked!("Hearts with your choice of the usual house rules."), marked!("Traditional"))
        .lowest_wins()
        .piles(Hearts::INFO.piles)
        .options(words::HOUSE_OPTIONS)
        .how_to_play(Hearts::INFO.docs.how_to_play)
        .rules(Hearts::INFO.docs.rules);

    const ONLINE: Option<Online<Self>> = Some(Online::new());

    fn suggested_options(_players: usize) -> Options {
        let house = HouseRules { jack_of_diamonds: true, ..HouseRules::default() };
        Options { house, ..Options::default() }
    }

    fn start(setup: &Setup<Self>, dealer: &mut impl Dealer<Event>) -> Self {
        let Options { target, house } = *setup.options();
        Self(Hearts::deal(Table { target, ..Table::default() }, house, dealer))
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View { plain: self.0.view(viewer), house: self.0.house }
    }

    fn sample(view: &View, random: &mut Random) -> Self {
        Self(Hearts { house: view.house, ..Hearts::sample(&view.plain, random) })
    }

    fn describe(view: &View, names: &Names) -> Vec<Panel> {
        words::describe(&view.plain, view.house, names)
    }

    fn players(&self) -> usize {
        self.0.players()
    }

    fn deciding(&self) -> Seats {
        self.0.deciding()
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        self.0.steps(seat, steps);
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        self.0.check(seat, step)
    }

    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        self.0.apply(seat, step, dealer)
    }

    fn rule(refusal: &Refusal) -> Option<&'static str> {
        Hearts::rule(refusal)
    }

    fn is_confirmation(step: Step) -> bool {
        Hearts::is_confirmation(step)
    }

    fn secrets(&self, viewer: Option<Seat>) -> Vec<(String, String)> {
        self.0.secrets(viewer)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.0.score(seat)
    }

    fn audit(&self) -> Result<(), String> {
        self.0.audit()
    }

    fn write_move(&self, steps: &[Step]) -> String {
        self.0.write_move(steps)
    }

    fn read_move(&self, seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        self.0.read_move(seat, line)
    }

    fn prompt(view: &View) -> String {
        Hearts::prompt(&view.plain)
    }

    fn label(view: &View, step: Step) -> String {
        Hearts::label(&view.plain, step)
    }

    fn step_id(view: &View, step: Step) -> String {
        Hearts::step_id(&view.plain, step)
    }

    fn narrate(view: &View, event: &Event, names: &Names) -> String {
        Hearts::narrate(&view.plain, event, names)
    }

    fn stage(view: &View) -> String {
        Hearts::stage(&view.plain)
    }

    fn effects(view: &View, seat: Seat, events: &[Event], names: &Names) -> Vec<String> {
        Hearts::effects(&view.plain, seat, events, names)
    }

    fn bot(level: bots::Level) -> Box<dyn bots::Bot<Self>> {
        crate::bot::at(level)
    }

    fn expert() -> Box<dyn bots::Bot<Self>> {
        crate::bot::expert()
    }

    fn advisor() -> Box<dyn bots::Advisor<Self>> {
        Box::new(crate::bot::PlayoutAdvisor)
    }
}

register!(HouseHearts, "house-hearts");
