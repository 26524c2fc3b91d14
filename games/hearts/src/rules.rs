//! The hands, the pass, and the game as the framework sees it.

use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::text::join;
use parlour_framework::*;
use serde::{Deserialize, Serialize};

use crate::table::OPENER;
use crate::{HouseRules, Pass, Table, words};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub target: i32,
}

impl Default for Options {
    fn default() -> Self {
        Self { target: 100 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hearts {
    pub(crate) table: Table,
    pub(crate) house: HouseRules,
    pub(crate) hands: [Cards; 4],
    /// What each seat has chosen to pass. The cards stay in its hand until all have chosen.
    pub(crate) passes: [Cards; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    #[serde(rename = "seat")]
    pub viewer: Option<Seat>,
    pub table: Table,
    pub hand: Cards,
    pub passed: Cards,
    pub received: Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Chooses one of the three cards to pass.
    Choose(Card),
    /// Confirms the three.
    Pass,
    Play(Card),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Deal(usize, Pass),
    Dealt(Cards),
    /// To others the cards are empty.
    Passed(Seat, Cards),
    /// From that seat.
    Received(Seat, Cards),
    Opens(Seat),
    Played(Seat, Card),
    /// A trick with that many points.
    Took(Seat, i32),
    ShotTheMoon(Seat),
    Scored([i32; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", tr!("It is not your turn (H3.2)"))]
    NotYourTurn,
    #[error("{}", tr!("You do not hold the {card} (H1.2)", card = .0.name()))]
    NotHeld(Card),
    #[error("{}", tr!("You must first pass exactly three different cards (H2.1)"))]
    MustPassThree,
    #[error("{}", tr!("No cards are being passed now (H2.2)"))]
    NoPass,
    #[error("{}", tr!("The 2 of clubs must lead the first trick (H3.1)"))]
    MustOpen,
    #[error("{}", tr!("You have {suit}, so you must follow suit (H3.3)", suit = .0.name()))]
    MustFollow(Suit),
    #[error("{}", tr!("No heart or queen of spades may be played to the first trick (H3.4)"))]
    PointsOnFirstTrick,
    #[error("{}", tr!("No heart may be led until hearts are broken (H3.5)"))]
    HeartsNotBroken,
}

impl Refusal {
    /// The number of the rule that it cites.
    pub(crate) fn rule(&self) -> &'static str {
        match *self {
            Self::NotHeld(..) => "H1.2",
            Self::MustPassThree => "H2.1",
            Self::NoPass => "H2.2",
            Self::MustOpen => "H3.1",
            Self::NotYourTurn => "H3.2",
            Self::MustFollow(..) => "H3.3",
            Self::PointsOnFirstTrick => "H3.4",
            Self::HeartsNotBroken => "H3.5",
        }
    }
}

impl Hearts {
    /// H1.2
    pub(crate) fn deal(before: Table, house: HouseRules, dealer: &mut impl Dealer<Event>) -> Self {
        let Table { target, scores, deal, last_trick, .. } = before;
        let table = Table { target, scores, deal: deal + 1, last_trick, ..Table::default() };
        let mut deck = Pile::<Card, 52>::shuffled("deck", Card::all(), dealer);
        let hands = std::array::from_fn(|_| deck.deal(13).collect());
        let mut game = Self { table, house, hands, passes: [Cards::EMPTY; 4] };
        dealer.announce(Event::Deal(table.deal, table.pass()));
        Seat::each(4).for_each(|seat| dealer.tell(Audience::Only(seat), Event::Dealt(hands[seat])));
        match table.pass() {
            Pass::None => game.find_opener(dealer),
            _ => game.table.passing = Seat::each(4).collect(),
        }
        game
    }

    /// H2.3
    fn exchange(&mut self, dealer: &mut impl Dealer<Event>) {
        for (giver, cards) in Seat::each(4).zip(self.passes) {
            let receiver = self.table.receiver(giver);
            self.hands[giver] -= cards;
            self.hands[receiver] |= cards;
            dealer.tell(Audience::Only(receiver), Event::Received(giver, cards));
        }
        dealer.reveal();
        self.find_opener(dealer);
    }

    /// H3.1
    fn find_opener(&mut self, dealer: &mut impl Dealer<Event>) {
        let opener = Seat::each(4).find(|&seat| self.hands[seat].contains(OPENER));
        self.table.trick.leader = opener.unwrap_or_default();
        dealer.announce(Event::Opens(self.table.trick.leader));
    }
}

impl Game for Hearts {
    type Options = Options;
    type Step = Step;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("hearts", marked!("Hearts"), 4, 4)
        .about(
            marked!("Duck every heart and the queen of spades, or take them all."),
            marked!("Traditional"),
        )
        .lowest_wins()
        .piles(&["deck"])
        .options(&[words::TARGET])
        .how_to_play(include_str!("../HOW_TO_PLAY.md"))
        .rules(include_str!("../RULES.md"))
        .guided_game(include_str!("../guided-game.json"));

    const ONLINE: Option<Online<Self>> = Some(Online::new());

    fn start(setup: &Setup<Self>, dealer: &mut impl Dealer<Event>) -> Self {
        let table = Table { target: setup.options().target, ..Table::default() };
        Self::deal(table, HouseRules::default(), dealer)
    }

    fn players(&self) -> usize {
        4
    }

    fn deciding(&self) -> Seats {
        let Table { passing, trick, .. } = &self.table;
        if self.table.is_over() || !passing.is_empty() {
            return *passing;
        }
        Seats::only(trick.leader.left(trick.cards.len(), 4))
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        let (hand, chosen) = (self.hands[seat], self.passes[seat]);
        match (self.table.passing.is_empty(), chosen.len()) {
            (true, _) => {
                steps.extend(self.table.playable_under(self.house, hand).iter().map(Step::Play))
            }
            (false, 3) => steps.push(Step::Pass),
            (false, _) => steps.extend((hand - chosen).iter().map(Step::Choose)),
        }
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        if !self.deciding().contains(seat) {
            return Err(Refusal::NotYourTurn);
        }
        let (hand, chosen) = (self.hands[seat], self.passes[seat]);
        match (step, self.table.passing.is_empty()) {
            (Step::Choose(_) | Step::Pass, true) => Err(Refusal::NoPass),
            (Step::Choose(card) | Step::Play(card), _) if !hand.contains(card) => {
                Err(Refusal::NotHeld(card))
            }
            (Step::Choose(card), _) if chosen.len() < 3 && !chosen.contains(card) => Ok(()),
            (Step::Pass, _) if chosen.len() == 3 => Ok(()),
            (_, false) => Err(Refusal::MustPassThree),
            (Step::Play(card), _) => {
                let shirked =
                    |(duty, _): &(Cards, Refusal)| hand.meets(*duty) && !duty.contains(card);
                self.table
                    .duties(self.house)
                    .into_iter()
                    .find(shirked)
                    .map_or(Ok(()), |(_, why)| Err(why))
            }
        }
    }

    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        match step {
            Step::Choose(card) => {
                self.passes[seat].insert(card);
                return Progress::Midway;
            }
            Step::Pass => {
                let passed = |cards: Cards| Event::Passed(seat, cards);
                dealer.confide(seat, passed(self.passes[seat]), passed(Cards::EMPTY));
                self.table.passing.remove(seat);
                if self.table.passing.is_empty() {
                    self.exchange(dealer);
                }
            }
            Step::Play(card) => {
                self.hands[seat].remove(card);
                self.table.play(seat, card, self.house, dealer);
                if self.table.gone() == Cards::ALL {
                    self.table.score_deal(self.house, dealer);
                    if !self.table.is_over() {
                        *self = Self::deal(self.table, self.house, dealer);
                    }
                }
            }
        }
        Progress::Moved
    }

    fn rule(refusal: &Refusal) -> Option<&'static str> {
        Some(refusal.rule())
    }

    fn is_confirmation(step: Step) -> bool {
        step == Step::Pass
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let of =
            |cards: &[Cards; 4], seat: Option<Seat>| seat.map_or(Cards::EMPTY, |seat| cards[seat]);
        let giver = Seat::each(4).find(|&seat| Some(self.table.receiver(seat)) == viewer);
        let received = of(&self.passes, giver.filter(|_| self.table.passing.is_empty()));
        let (hand, passed) = (of(&self.hands, viewer), of(&self.passes, viewer));
        View { viewer, table: self.table, hand, passed, received }
    }

    fn sample(view: &View, random: &mut Random) -> Self {
        let View { viewer, table, hand, passed, received } = *view;
        let (exchanged, gone) = (table.passing.is_empty(), table.gone());
        let mut known = [Cards::EMPTY; 4];
        if exchanged && gone.is_empty() {
            known[table.trick.leader].insert(OPENER);
        }
        if let Some(viewer) = viewer {
            known[viewer] |= hand;
            known[table.receiver(viewer)] |= passed - gone - hand;
        }
        let unseen = known.into_iter().fold(Cards::ALL - gone, |unseen, cards| unseen - cards);
        let room =
            |at: usize| (13 - (known[at] | table.played[at]).len(), unseen - table.lacks[at]);
        let dealt = deal_unseen::<_, 4>(unseen, std::array::from_fn(room), random);
        let hands = std::array::from_fn(|at| known[at] | dealt[at]);
        let passes = std::array::from_fn(|at| {
            let (giver, to) = (Seat::new(at), table.receiver(Seat::new(at)));
            let mut from = if exchanged { hands[to] | table.played[to] } else { hands[giver] };
            match viewer {
                Some(viewer) if viewer == giver => passed,
                Some(viewer) if viewer == to && exchanged => received,
                _ if giver == to || table.passing.contains(giver) => Cards::EMPTY,
                _ => from.draw(3, random),
            }
        });
        Self { table, house: HouseRules::default(), hands, passes }
    }

    /// H1.2. Once cards are played, a hand can sometimes be worked out.
    fn secrets(&self, viewer: Option<Seat>) -> Vec<(String, String)> {
        let rivals = Seat::each(4).filter(|&seat| Some(seat) != viewer);
        let hand = |seat: Seat| (format!("hand {seat}"), format!("{:?}", self.hands[seat]));
        rivals.filter(|_| self.table.gone().is_empty()).map(hand).collect()
    }

    fn score(&self, seat: Seat) -> i32 {
        self.table.scores[seat]
    }

    fn audit(&self) -> Result<(), String> {
        let dealt =
            Seat::each(4).map(|seat| self.hands[seat].iter().chain(self.table.played[seat].iter()));
        let whole = dealt.clone().all(|cards| cards.count() == 13)
            && dealt.flatten().collect::<Cards>() == Cards::ALL;
        kit::ensure(whole, || "The pack is not in four hands of 13")?;
        let Table { trick, last_trick, target, scores, .. } = self.table;
        let seated = trick.leader.max(last_trick.leader).index() < 4;
        kit::ensure(seated && trick.cards.len() < 4, || "A trick does not fit the table")?;
        let lowest = if self.house == HouseRules::default() { 0 } else { -1_000_000 };
        let scored = scores.iter().all(|score| (lowest..target.saturating_add(26)).contains(score));
        kit::ensure(scored && target <= 1000, || "A score is out of reach")
    }

    fn write_move(&self, steps: &[Step]) -> String {
        let chosen = |step: &Step| if let Step::Choose(card) = *step { Some(card) } else { None };
        match steps {
            [Step::Play(card)] => format!("play {card}"),
            _ => format!(
                "pass {}",
                join(steps.iter().filter_map(chosen).collect::<Cards>().iter(), ",")
            ),
        }
    }

    fn read_move(&self, _seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        let card = tr!("a card, such as 2c, 10h or qs");
        match line.verb() {
            "play" => Ok(vec![Step::Play(line.kind(card)?)]),
            "pass" => Ok(list(&line.operand(card)?, card)?
                .into_iter()
                .map(Step::Choose)
                .chain([Step::Pass])
                .collect()),
            _ => Err(line.unknown_verb(tr!("a move: pass or play"))),
        }
    }

    fn prompt(view: &View) -> String {
        words::prompt(view)
    }

    fn label(_view: &View, step: Step) -> String {
        words::label(step)
    }

    fn step_id(_view: &View, step: Step) -> String {
        match step {
            Step::Choose(card) => format!("pass:{card}"),
            Step::Pass => "confirm".into(),
            Step::Play(card) => format!("play:{card}"),
        }
    }

    fn describe(view: &View, names: &Names) -> Vec<Panel> {
        words::describe(view, HouseRules::default(), names)
    }

    fn narrate(_view: &View, event: &Event, names: &Names) -> String {
        words::narrate(event, names)
    }

    fn stage(view: &View) -> String {
        tr!("Deal {deal}, playing to {target}", deal = view.table.deal, target = view.table.target)
    }

    fn effects(view: &View, seat: Seat, events: &[Event], names: &Names) -> Vec<String> {
        events.iter().filter_map(|event| words::effect(view, seat, event, names)).collect()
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
