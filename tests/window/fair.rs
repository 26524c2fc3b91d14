//! A game that is only there to put every kind of thing on a described table.
//!
//! A move walks to a stall along a path, plants a field, plays a card or bids a number.

use parlour::framework::layout::{Colour, Group, Layout, Thing};
use parlour::framework::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fair {
    moves: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Walk(u8),
    Plant(u8),
    Play(u8),
    Bid(u8),
    Rest,
}

#[derive(Debug, thiserror::Error)]
#[error("That has been done (F1)")]
pub struct Done;

register!(Fair, "fair");

const STALLS: [(&str, (f32, f32)); 4] =
    [("Inn", (0.0, 0.0)), ("Mill", (2.0, 0.0)), ("Ford", (1.0, 1.5)), ("Pens", (3.0, 1.5))];
const FIELDS: [(i32, i32); 7] = [(0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];
const CARDS: [(&str, Colour); 3] =
    [("Juggler", Colour::Red), ("Fortune teller", Colour::Purple), ("Fiddler", Colour::Blue)];

fn all() -> impl Iterator<Item = Step> {
    let things = (0..4).map(Step::Walk).chain((0..7).map(Step::Plant));
    things.chain((0..3).map(Step::Play)).chain((1..=200).map(Step::Bid)).chain([Step::Rest])
}

impl Fair {
    /// The piece of whoever took that step.
    fn piece(&self, step: Step) -> Option<Thing<Step>> {
        let seat = Seat::new(self.moves.iter().position(|&made| made == step)? % 3);
        Some(Thing::token(format!("piece {seat}"), Colour::Of(seat), ""))
    }
}

impl Game for Fair {
    type Options = ();
    type Step = Step;
    type View = Self;
    type Event = ();
    type Refusal = Done;

    const INFO: Info = Info::new("fair", "Fair", 3, 3);

    fn start(_: &Setup<Self>, _: &mut impl Dealer<()>) -> Self {
        Self::default()
    }

    fn players(&self) -> usize {
        3
    }

    fn deciding(&self) -> Seats {
        (self.moves.len() < 9).then(|| Seat::new(self.moves.len() % 3)).into_iter().collect()
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        steps.extend(all().filter(|&step| self.check(seat, step).is_ok()));
    }

    fn check(&self, _: Seat, step: Step) -> Result<(), Done> {
        if self.moves.contains(&step) { Err(Done) } else { Ok(()) }
    }

    fn apply(&mut self, _: Seat, step: Step, _: &mut impl Dealer<()>) -> Progress {
        self.moves.push(step);
        Progress::Moved
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn sample(view: &Self, _: &mut Random) -> Self {
        view.clone()
    }

    fn score(&self, seat: Seat) -> i32 {
        (self.moves.len() + 2 - seat.index()) as i32 / 3
    }

    fn audit(&self) -> Result<(), String> {
        Ok(())
    }

    fn write_move(&self, steps: &[Step]) -> String {
        format!("{:?}", steps[0]).to_lowercase()
    }

    fn read_move(&self, _: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        Ok(all().filter(|&step| self.write_move(&[step]) == line.verb()).collect())
    }

    fn prompt(_: &Self) -> String {
        "Enjoy the fair".into()
    }

    fn label(_: &Self, step: Step) -> String {
        format!("{step:?}")
    }

    fn layout(view: &Self, _: &Names) -> Option<Layout<Step>> {
        let tied = |space: Thing<Step>, step| space.step(step).holding(view.piece(step));
        let stalls = STALLS.into_iter().zip(0..).map(|((name, point), at)| {
            (point, tied(Thing::marked_space(name, None, name), Step::Walk(at)))
        });
        let paths = [(0, 1), (0, 2), (1, 2), (1, 3)].map(|ends| (ends, Thing::space("path")));
        let fields = FIELDS.into_iter().zip(0..).map(|(place, at)| {
            let field = Thing::marked_space(format!("field {at}"), Some(Colour::Green), "");
            (place, tied(field, Step::Plant(at)))
        });
        let hours = (0..10).map(|hour| {
            let sun = Thing::token("sun", Colour::Yellow, "").id("sun");
            let space = Thing::marked_space(format!("hour {hour}"), None, hour);
            space.holding((hour == view.moves.len()).then_some(sun))
        });
        let mut layout = Layout::new()
            .number("Your bid", 1..=200, Step::Bid)
            .middle(Group::graph("Stalls", stalls, paths))
            .middle(Group::hexes("Fields", fields))
            .middle(Group::pile("Deck", 12, Thing::back()))
            .middle(Group::track("Hours", hours).small());
        for (seat, (name, colour)) in Seat::each(3).zip(CARDS) {
            let at = seat.index() as u8;
            let card = Thing::own_card(colour, at + 1, name).step(Step::Play(at));
            let purse = [Thing::counter("coins", 7), Thing::die(at + 2)];
            layout = layout.area(seat, Group::hand("", [card])).area(seat, Group::row("", purse));
        }
        Some(layout)
    }

    fn narrate(_: &Self, _: &(), _: &Names) -> String {
        String::new()
    }
}
