//! Union Pacific as the framework sees it.

use std::sync::Arc;

use parlour_framework::bots::{Advisor, Bot, Level};
use parlour_framework::learn::custom::Course;
use parlour_framework::{
    Dealer, Game, Info, Line, MoveError, Names, Online, Panel, Progress, Random, Seat, Seats,
    Setup, marked,
};

use crate::options::{PRESETS, SPECS};
use crate::words::{IMAGINARY_PLAYER, describe, effects, narrate, notation, prompts, summary};
use crate::{Event, MOST_PLAYERS, Options, Refusal, Step, UnionPacific, View};

impl Game for UnionPacific {
    type Options = Options;
    type Step = Step;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("union-pacific", marked!("Union Pacific"), 2, MOST_PLAYERS)
        .about(
            marked!("Lengthen railways that nobody owns, collect their shares, and lay those shares on the table in time for four unpredictable dividends."),
            marked!("Alan R. Moon, 1999"),
        )
        .unit(marked!("million"))
        .piles(&["tracks", "shares", "packets"])
        .options(SPECS)
        .presets(PRESETS)
        .how_to_play(include_str!("../HOW_TO_PLAY.md"))
        .rules(include_str!("../RULES.md"))
        .guided_game(include_str!("../guided-game.json"));

    const ONLINE: Option<Online<Self>> = Some(Online::new());

    fn check_setup(players: usize, options: &Options) -> Result<(), String> {
        options.check(players)
    }

    fn suggested_options(players: usize) -> Options {
        Options { third_player: players == 2, ..Options::default() }
    }

    fn offers_option(key: &str, players: usize) -> bool {
        match key {
            "third_player" => players == 2,
            "third_holder" => false,
            _ => true,
        }
    }

    fn start(setup: &Setup<Self>, dealer: &mut impl Dealer<Event>) -> Self {
        Self::set_up(setup.players(), setup.options(), dealer)
    }

    fn players(&self) -> usize {
        self.public.players
    }

    #[inline]
    fn deciding(&self) -> Seats {
        self.public.deciding()
    }

    #[inline]
    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        self.list_steps(seat, steps);
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        self.check_step(seat, step)
    }

    #[inline]
    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        self.apply_step(seat, step, dealer)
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
        self.public.investors[seat].money.into()
    }

    fn dummies(&self) -> Vec<(&'static str, i32)> {
        let imaginary = (IMAGINARY_PLAYER, self.public.imaginary_money.into());
        self.public.options.third_player.then_some(imaginary).into_iter().collect()
    }

    fn scores_are_open(&self) -> bool {
        self.public.money_is_open()
    }

    fn audit(&self) -> Result<(), String> {
        self.count_pieces()
    }

    fn write_move(&self, steps: &[Step]) -> String {
        notation::write(self, steps)
    }

    fn read_move(&self, seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        notation::read(self, seat, line)
    }

    fn prompt(view: &View) -> String {
        prompts::prompt(view)
    }

    fn label(view: &View, step: Step) -> String {
        prompts::label(view, step)
    }

    fn step_id(view: &View, step: Step) -> String {
        notation::step_id(view.map(), step)
    }

    fn describe(view: &View, names: &Names) -> Vec<Panel> {
        describe::panels(view, names)
    }

    fn narrate(view: &View, event: &Event, names: &Names) -> String {
        narrate::sentence(view, event, names)
    }

    fn actor(event: &Event) -> Option<Seat> {
        match *event {
            Event::Drew { seat, .. } | Event::Opened { seat, .. } => Some(seat),
            _ => None,
        }
    }

    fn stage(view: &View) -> String {
        describe::stage(view)
    }

    fn summary(view: &View, events: &[Event], _names: &Names) -> String {
        summary::of(view, events)
    }

    fn effects(view: &View, seat: Seat, events: &[Event], _names: &Names) -> Vec<String> {
        effects::of(view, seat, events)
    }

    fn bot(level: Level) -> Box<dyn Bot<Self>> {
        crate::bots::bot(level)
    }

    fn expert() -> Box<dyn Bot<Self>> {
        crate::bots::expert()
    }

    fn course() -> Option<Arc<dyn Course<Self>>> {
        Some(Arc::new(crate::bots::SelfPlay))
    }

    fn advisor() -> Box<dyn Advisor<Self>> {
        crate::bots::advisor()
    }
}
