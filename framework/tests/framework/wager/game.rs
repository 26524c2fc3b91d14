//! The toy's rules.

use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_framework::{
    Dealer, Game, Info, Kind, Line, MoveError, Names, Online, OptionKind, OptionSpec, Panel, Pile,
    Progress, Random, Seat, Seats, Setup,
};

use super::view::View;
use super::{Card, Cards, Event, Flaw, Options, Prize, Refusal, Stage, Step, Table, Wager};

/// Tells one seat a secret, or with the flaw everyone.
fn confide<T: Copy>(
    dealer: &mut impl Dealer<Event>,
    flaw: Flaw,
    event: fn(Seat, Option<T>) -> Event,
    seat: Seat,
    secret: T,
) {
    dealer.confide(seat, event(seat, Some(secret)), event(seat, flaw.is_on().then_some(secret)));
}

impl Wager {
    fn draw(&mut self, seat: Seat, flaw: Flaw, dealer: &mut impl Dealer<Event>) {
        if self.deck.is_empty() {
            let pile = if Flaw::UnlistedPile.is_on() { "discards" } else { "deck" };
            self.deck =
                Pile::shuffled(pile, std::mem::take(&mut self.table.discards).iter(), dealer);
        }
        let card = self.deck.draw().unwrap();
        self.hands[seat].insert(card);
        confide(dealer, flaw, Event::Drew, seat, card);
        if !Flaw::DrawsWithoutRevealing.is_on() {
            dealer.reveal();
        }
    }

    fn gain(&mut self, seat: Seat, points: i32, dealer: &mut impl Dealer<Event>) {
        self.table.scores[seat] += points;
        dealer.announce(Event::Scored(seat, points));
    }

    fn show(&mut self, seat: Seat, card: Card, dealer: &mut impl Dealer<Event>) {
        if !(Flaw::LosesACard.is_on() && card == Card::Nine) {
            self.table.discards.insert(card);
        }
        dealer.announce(Event::Showed(seat, card));
    }

    fn seal(&mut self, seat: Seat, card: Card, dealer: &mut impl Dealer<Event>) -> Stage {
        self.hands[seat].remove(card);
        self.seals[seat] = Some(card);
        confide(dealer, Flaw::AnnouncesSeals, Event::Sealed, seat, card);
        if Flaw::SealReveals.is_on() {
            dealer.reveal();
        }
        if self.seals.iter().flatten().count() < self.players() {
            return Stage::Seal;
        }
        for seat in Seat::each(self.players()) {
            let card = self.seals[seat].take().unwrap();
            self.show(seat, card, dealer);
            self.gain(seat, card.value(), dealer);
        }
        Stage::Turn { fresh: true }
    }

    fn end_turn(&mut self, seat: Seat, dealer: &mut impl Dealer<Event>) -> Stage {
        self.table.turns += 1;
        if self.table.turns == self.table.options.rounds * self.players()
            && !Flaw::NeverEnds.is_on()
        {
            Seat::each(self.players())
                .for_each(|seat| self.gain(seat, self.charms[seat].into(), dealer));
            return Stage::Over;
        }
        while self.hands[seat].len() < 3 {
            self.draw(seat, Flaw::AnnouncesDraws, dealer);
        }
        Stage::Turn { fresh: true }
    }

    fn is_legal(&self, seat: Seat, step: Step) -> bool {
        self.deciding().contains(seat)
            && match (self.table.stage, step) {
                (Stage::Seal, Step::Seal(card)) | (Stage::Turn { .. }, Step::Lay(card)) => {
                    self.hands[seat].contains(card)
                }
                (_, Step::Draw)
                    if Flaw::StepsPeekAtTheDeck.is_on() && self.deck.first() > Some(&Card::Six) =>
                {
                    false
                }
                (Stage::Turn { fresh }, Step::Rest | Step::Roll | Step::Draw) => fresh,
                (Stage::Laid(card), Step::Bank | Step::Spoil) => {
                    !(Flaw::DeadEnd.is_on() && card == Card::Nine)
                }
                (stage, step) => (stage, step) == (Stage::Confirm, Step::EndTurn),
            }
    }
}

impl Game for Wager {
    type Options = Options;
    type Step = Step;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("wager", "Wager", 2, 3)
        .rules("**W1.12** Only what is possible.")
        .piles(&["deck", "charm", "die"])
        .options(&[
            OptionSpec::new("rounds", "Rounds", "", OptionKind::Number(1, 9)),
            OptionSpec::new(
                "prize",
                "Prize",
                "",
                OptionKind::Choice(&[("points", "Points"), ("level", "Level"), ("seat", "Seat")]),
            ),
            OptionSpec::new("screens", "Screens", "", OptionKind::Switch),
        ]);

    const ONLINE: Option<Online<Self>> = Some(Online::new());

    fn start(setup: &Setup<Self>, dealer: &mut impl Dealer<Event>) -> Self {
        let (options, players) = (*setup.options(), setup.players());
        let mut game = Self {
            table: Table {
                options,
                players,
                turns: 0,
                stage: Stage::Seal,
                discards: Cards::EMPTY,
                scores: [0; 3],
            },
            hands: [Cards::EMPTY; 3],
            deck: Pile::shuffled("deck", Card::all(), dealer),
            seals: [None; 3],
            charms: [0; 3],
            grudge: Default::default(),
        };
        if Flaw::ChanceOfItsOwn.is_on() {
            static CUTS: AtomicUsize = AtomicUsize::new(0);
            game.deck.rotate_left(CUTS.fetch_add(1, Ordering::Relaxed) % 12);
        }
        for seat in Seat::each(players) {
            (0..3).for_each(|_| game.draw(seat, Flaw::AnnouncesTheDeal, dealer));
            dealer.roll("charm", 6, std::slice::from_mut(&mut game.charms[seat]));
            let [seen, unseen] = [Some(game.charms[seat]), None].map(|die| Event::Charm(seat, die));
            if Flaw::OnlookersSeeBackwardCharms.is_on() {
                dealer.confide(seat, unseen, seen);
            } else if Flaw::BackwardCharms.is_on() {
                dealer.confide_among(Seats::ALL - Seats::only(seat), seen, unseen);
            } else {
                confide(dealer, Flaw::AnnouncesCharms, Event::Charm, seat, game.charms[seat]);
            }
        }
        game
    }

    fn players(&self) -> usize {
        self.table.players
    }

    fn deciding(&self) -> Seats {
        match self.table.stage {
            Stage::Seal if Flaw::SealsOnlyInSeatOrder.is_on() => {
                let is_open = |seat: &Seat| self.seals[seat.index()..].iter().all(Option::is_none);
                Seat::each(self.players()).filter(is_open).collect()
            }
            Stage::Seal => {
                Seat::each(self.players()).filter(|&seat| self.seals[seat].is_none()).collect()
            }
            Stage::Over => Seats::EMPTY,
            _ => Seats::only(Seat::new(self.table.turns % self.players())),
        }
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        let cards = self.hands[seat].iter().flat_map(|card| [Step::Seal(card), Step::Lay(card)]);
        let others = [Step::Rest, Step::Roll, Step::Draw, Step::Bank, Step::Spoil, Step::EndTurn];
        steps.extend(cards.chain(others).filter(|&step| self.is_legal(seat, step)));
        if Flaw::ListsAStepTwice.is_on() {
            steps.push(steps[0]);
        }
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        let legal = match (self.table.stage, step) {
            (_, Step::Roll) if Flaw::ListsARefusedStep.is_on() => false,
            (Stage::Turn { .. }, Step::Rest) if Flaw::AcceptsAnUnlistedStep.is_on() => true,
            (Stage::Over, _) => Flaw::AcceptsAfterTheEnd.is_on(),
            _ => self.is_legal(seat, step),
        };
        legal.then_some(()).ok_or(Refusal(step))
    }

    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        assert!(!(Flaw::PanicsInARule.is_on() && self.table.turns == 3), "a rule fell over");
        self.table.stage = match (step, self.table.stage) {
            (Step::Seal(card), _) => self.seal(seat, card, dealer),
            (Step::Rest, _) => {
                self.gain(seat, 1, dealer);
                Stage::Turn { fresh: false }
            }
            (Step::Roll, _) => {
                let mut die = [0];
                dealer.roll("die", 6, &mut die);
                self.gain(seat, i32::from(die[0]) - 3, dealer);
                Stage::Turn { fresh: false }
            }
            (Step::Draw, _) => {
                self.draw(seat, Flaw::AnnouncesDraws, dealer);
                Stage::Turn { fresh: false }
            }
            (Step::Lay(card), _) => {
                if Flaw::RollsMidway.is_on() {
                    dealer.roll("die", 6, &mut [0]);
                }
                self.hands[seat].remove(card);
                self.show(seat, card, dealer);
                Stage::Laid(card)
            }
            (Step::Bank, Stage::Laid(card)) => {
                self.gain(seat, card.value(), dealer);
                Stage::Confirm
            }
            (Step::Spoil, Stage::Laid(card)) => {
                self.gain(seat.left(1, self.players()), -card.value() / 2, dealer);
                Stage::Confirm
            }
            _ => self.end_turn(seat, dealer),
        };
        if matches!(self.table.stage, Stage::Laid(_) | Stage::Confirm) {
            Progress::Midway
        } else {
            Progress::Moved
        }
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

    fn secrets(&self, viewer: Option<Seat>) -> Vec<(String, String)> {
        // Stated only here, so that the other flaws are caught without this help.
        let is_stated = Flaw::ShowsAndAnnouncesCharms.is_on() && viewer != Some(super::FIRST);
        is_stated.then(|| ("charm 1".into(), self.charms[0].to_string())).into_iter().collect()
    }

    fn score(&self, seat: Seat) -> i32 {
        match self.table.options.prize {
            Prize::Points if Flaw::ScoreShowsTheCharm.is_on() => {
                self.table.scores[seat] + i32::from(self.charms[seat])
            }
            Prize::Points => self.table.scores[seat],
            Prize::Level => 0,
            Prize::Seat => 10 * (seat.index() as i32 + 1),
        }
    }

    fn scores_are_open(&self) -> bool {
        !self.table.options.screens
    }

    fn audit(&self) -> Result<(), String> {
        let held = self.hands.iter().chain([&self.table.discards]).flat_map(|cards| cards.iter());
        let mut all: Vec<Card> =
            held.chain(self.seals.into_iter().flatten()).chain(self.deck.iter().copied()).collect();
        all.sort();
        if all == Card::ALL { Ok(()) } else { Err(format!("The cards are {all:?}")) }
    }

    fn write_move(&self, steps: &[Step]) -> String {
        match steps {
            [Step::Seal(card)] => format!("seal {card}"),
            [Step::Lay(card), Step::Spoil, ..] if !Flaw::WritesAnotherMove.is_on() => {
                format!("lay {card} to=spoil")
            }
            [Step::Lay(card), ..] => format!("lay {card} to=bank"),
            [Step::Draw] if Flaw::WritesAnUnknownVerb.is_on() => "take".into(),
            _ => format!("{:?}", steps[0]).to_lowercase(),
        }
    }

    fn read_move(&self, seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        Ok(match line.verb() {
            "seal" if Flaw::PanicsOnATypo.is_on() => vec![Step::Seal(line.kind("a card").unwrap())],
            "seal" => vec![Step::Seal(line.kind("a card")?)],
            "rest" => vec![Step::Rest],
            "roll" => vec![Step::Roll],
            "draw" => vec![Step::Draw],
            "lay" => {
                let card = line.kind("a card")?;
                if Flaw::RemembersARefusal.is_on() && !self.hands[seat].contains(card) {
                    self.grudge.bear();
                }
                match line.optional_key("to")?.as_deref() {
                    Some("bank") => vec![Step::Lay(card), Step::Bank],
                    Some("spoil") => vec![Step::Lay(card), Step::Spoil],
                    Some(_) => return Err(MoveError::new("A card goes to bank or spoil")),
                    None => vec![Step::Lay(card)],
                }
            }
            _ => return Err(line.unknown_verb("a move")),
        })
    }

    fn prompt(view: &View) -> String {
        match view.table.stage {
            Stage::Confirm if Flaw::NoPrompt.is_on() => String::new(),
            Stage::Laid(_) => "Bank or spoil".into(),
            _ => "Choose".into(),
        }
    }

    fn label(_view: &View, step: Step) -> String {
        match step {
            Step::Lay(_) if Flaw::SameLabels.is_on() => "Lay".into(),
            _ => format!("{step:?}"),
        }
    }

    fn describe(view: &View, _names: &Names) -> Vec<Panel> {
        vec![Panel::new("Hands", [format!("{:?}", view.hands)])]
    }

    fn narrate(_view: &View, event: &Event, names: &Names) -> String {
        match *event {
            Event::Drew(seat, Some(card)) => format!("{} draws {card}", names[seat]),
            Event::Drew(seat, None) => format!("{} draws", names[seat]),
            Event::Showed(seat, card) => format!("{} shows {card}", names[seat]),
            Event::Scored(..) if Flaw::PanicsInTheLog.is_on() => panic!("the log fell over"),
            Event::Scored(seat, points) => format!("{} scores {points}", names[seat]),
            Event::Charm(..) | Event::Sealed(..) => String::new(),
        }
    }

    fn stage(view: &View) -> String {
        assert!(!(Flaw::PanicsInTheStage.is_on() && view.table.stage == Stage::Over));
        format!("Turn {}", view.table.turns + 1)
    }
}
