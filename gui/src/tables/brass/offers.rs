//! What a click on each thing would do, or why it would do nothing. The rules answer both.

use std::collections::BTreeMap;

use brass_birmingham::{
    Action, Board, Brass, Card, Event, Industry, MerchantSlot, Refusal, Resource, Route, Slot,
    Source, Stage, Step,
};
use parlour_framework::{Kind, Sight};

use crate::widgets::Reason;

/// Something on the table that takes part in moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Action(Action),
    Slot(Slot),
    /// One of a slot's several uses.
    Way(Slot, usize),
    Route(Route),
    Merchant(MerchantSlot),
    Market(Resource),
    /// The industry's next tile on the mat.
    Mat(Industry),
    /// A card in the hand, and which of its copies.
    Card(Card, u8),
    EndTurn,
}

impl Target {
    /// What is clicked to take the step.
    pub fn of(step: Step) -> Self {
        match step {
            Step::Action(action) => Self::Action(action),
            Step::Build(_, slot)
            | Step::Sell(slot)
            | Step::Liquidate(slot)
            | Step::Take(_, Source::Tile(slot)) => Self::Slot(slot),
            Step::Link(route) => Self::Route(route),
            Step::Develop(industry) => Self::Mat(industry),
            Step::SellTo(merchant) | Step::Take(_, Source::Merchant(merchant)) => {
                Self::Merchant(merchant)
            }
            Step::Take(resource, Source::Market) => Self::Market(resource),
            Step::Card(card) => Self::Card(card, 0),
            _ => Self::EndTurn,
        }
    }

    /// What a lesson calls it.
    pub fn id(self) -> String {
        match self {
            Self::Action(action) => format!("action-{action}"),
            Self::Slot(slot) => format!("slot-{slot}"),
            Self::Way(slot, way) => format!("slot-{slot}-use-{}", way + 1),
            Self::Route(route) => format!("route-{route}"),
            Self::Merchant(slot) => format!("merchant-{slot}"),
            Self::Market(resource) => format!("market-{resource}"),
            Self::Mat(industry) => format!("mat-{industry}"),
            Self::Card(card, _) => format!("card-{card}"),
            Self::EndTurn => "end-turn".to_owned(),
        }
    }

    /// Where on the map an event shows.
    pub fn changed_by(event: &Event) -> Option<Self> {
        match *event {
            Event::Built { slot, .. }
            | Event::Flipped { slot, .. }
            | Event::Liquidated { slot, .. } => Some(Self::Slot(slot)),
            Event::Linked { route, .. } => Some(Self::Route(route)),
            Event::Sold { merchant, .. } => Some(Self::Merchant(merchant)),
            Event::Took { source: Source::Tile(slot), .. } => Some(Self::Slot(slot)),
            _ => None,
        }
    }
}

/// What the player has picked that is not yet a step.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Selection {
    /// The card that is meant to pay for the action, and which of its copies.
    pub card: Option<(Card, u8)>,
    /// The industry that is meant to be built.
    pub industry: Option<Industry>,
}

impl Selection {
    pub fn keep_what_fits(&mut self, sight: &Sight<Brass>) {
        let stage = sight.view.board.stage();
        self.industry.take_if(|_| !matches!(stage, Stage::Action | Stage::Build));
        self.card.take_if(|&mut (card, copy)| {
            let refused = !stage.cards().is_empty() && !stage.cards().contains(card);
            sight.view.hand[card] <= copy || refused || sight.draft.contains(&Step::Card(card))
        });
    }
}

#[derive(Default)]
pub struct Offers {
    live: bool,
    /// Whether no action has been begun.
    opening: bool,
    /// For each thing, the runs of steps that a click on it could stand for.
    ways: BTreeMap<Target, Vec<Vec<Step>>>,
    refusals: BTreeMap<Target, Reason>,
}

impl Offers {
    /// `start` is the sight before the unfinished move.
    pub fn renew(
        &mut self,
        sight: &Sight<Brass>,
        start: &Sight<Brass>,
        selection: Selection,
        live: bool,
    ) {
        let stage = sight.view.board.stage();
        *self = Self { live, opening: stage == Stage::Action, ..Self::default() };
        if !live {
            return;
        }
        self.gather(sight, &[], selection);
        if self.opening {
            for action in [Action::Sell, Action::Build, Action::Network] {
                let begin = [Step::Action(action)];
                match sight.after(&begin) {
                    Ok(begun) => self.gather(&begun, &begin, selection),
                    Err(refusal) => self.refuse_all(&sight.view.board, action, refusal),
                }
            }
        } else if let ([Step::Action(begun), ..], true) = (&sight.draft[..], can_pay_later(stage)) {
            // Until its card is spent, another action may take this one's place.
            let is_open = |action: &Action| start.steps.contains(&Step::Action(*action));
            for action in Action::all().filter(is_open).filter(|action| action != begun) {
                self.ways.insert(Target::Action(action), vec![vec![Step::Action(action)]]);
            }
            self.refusals.remove(&Target::Action(*begun));
        }
        self.refusals.retain(|target, _| !self.ways.contains_key(target));
    }

    /// Adds the steps of `sight`, which `lead` leads to, and the reasons against those that it lacks.
    fn gather(&mut self, sight: &Sight<Brass>, lead: &[Step], selection: Selection) {
        let board = &sight.view.board;
        let mut reasons: BTreeMap<Target, Reason> = BTreeMap::new();
        let mut refuse = |target: Target, refusal: Refusal| {
            reasons.entry(target).or_default().add(Reason::of::<Brass>(&refusal));
        };
        for &step in &sight.steps {
            let target = Target::of(step);
            match (step, selection.industry, selection.card) {
                (Step::Build(industry, _), Some(wanted), _) if industry != wanted => {}
                (Step::Link(_) | Step::Sell(_), Some(_), _) => {}
                (Step::Build(industry, slot), _, Some((card, _)))
                    if !board.cards_for(industry, slot).contains(card) =>
                {
                    refuse(target, Refusal::WrongCard(card));
                }
                _ => self.ways.entry(target).or_default().push([lead, &[step]].concat()),
            }
        }
        for step in attempts(sight, selection, self.opening) {
            if let Err(refusal) = sight.check(step) {
                refuse(Target::of(step), refusal);
            }
        }
        if board.stage() == Stage::Build {
            for industry in Industry::all() {
                if let Some(refusal) = unbuildable(sight, industry) {
                    refuse(Target::Mat(industry), refusal);
                }
            }
        }
        for (target, reasons) in reasons {
            self.refusals.entry(target).or_insert(reasons);
        }
    }

    /// Gives the reason against a whole action to each thing that it could have been begun from.
    fn refuse_all(&mut self, board: &Board, action: Action, refusal: Refusal) {
        let targets: Vec<Target> = match action {
            Action::Sell => own_goods(board).map(Target::Slot).collect(),
            Action::Build => empty_slots(board)
                .map(Target::Slot)
                .chain(Industry::all().map(Target::Mat))
                .collect(),
            _ => empty_routes(board).map(Target::Route).collect(),
        };
        self.refusals
            .extend(targets.into_iter().map(|target| (target, Reason::of::<Brass>(&refusal))));
    }

    pub fn is_live(&self) -> bool {
        self.live
    }

    pub fn is_opening(&self) -> bool {
        self.opening
    }

    pub fn ways(&self, target: Target) -> &[Vec<Step>] {
        self.ways.get(&any_copy(target)).map_or(&[], Vec::as_slice)
    }

    pub fn refusal(&self, target: Target) -> Option<&Reason> {
        self.refusals.get(&any_copy(target))
    }

    pub fn is_refused(&self, target: Target) -> bool {
        self.refusal(target).is_some()
    }

    /// Whether picking the industry on the mat would narrow a build down.
    pub fn can_build(&self, industry: Industry) -> bool {
        self.live && !self.is_refused(Target::Mat(industry))
    }

    /// The steps to preview while the pointer is on `target`.
    pub fn previewed(&self, target: Target) -> &[Step] {
        match (target, self.ways(target)) {
            (Target::Way(slot, way), _) => {
                self.ways(Target::Slot(slot)).get(way).map_or(&[], Vec::as_slice)
            }
            (Target::Action(_), _) if !self.opening => &[],
            (Target::Card(..) | Target::EndTurn, _) => &[],
            (_, [way]) => way,
            _ => &[],
        }
    }
}

/// The steps, and then a merchant if it can make no difference which one buys. A marked move's
/// merchant comes first.
pub fn with_idle_choice(sight: &Sight<Brass>, steps: &[Step], marked: &[Step]) -> Vec<Step> {
    let mut steps = steps.to_vec();
    let Ok(next) = sight.after(&steps) else { return steps };
    let board = &next.view.board;
    let Stage::SellTo { goods } = board.stage() else { return steps };
    let takes_beer = board.tile(goods).is_some_and(|tile| tile.face().beer > 0);
    // All that a merchant tile has of its own is its barrel, with the bonus for it (B10.5).
    let offer = |step: &Step| match *step {
        Step::SellTo(slot) if takes_beer && board.has_barrel(slot) => {
            Some((slot.place(), board.merchant(slot)))
        }
        _ => None,
    };
    if next.steps.windows(2).all(|pair| offer(&pair[0]) == offer(&pair[1])) {
        let meant = marked.iter().skip_while(|&&step| step != Step::Sell(goods)).nth(1);
        steps.extend(meant.filter(|step| next.steps.contains(step)).or(next.steps.first()));
    }
    steps
}

fn any_copy(target: Target) -> Target {
    if let Target::Card(card, _) = target { Target::Card(card, 0) } else { target }
}

fn own_goods(board: &Board) -> impl Iterator<Item = Slot> {
    let is_goods = |slot: &Slot| {
        board.tile(*slot).is_some_and(|tile| tile.industry.resource().is_none() && !tile.flipped)
    };
    board.players()[board.mover()].tiles.iter().filter(is_goods)
}

fn empty_slots(board: &Board) -> impl Iterator<Item = Slot> {
    Slot::all().filter(|&slot| board.tile(slot).is_none())
}

fn empty_routes(board: &Board) -> impl Iterator<Item = Route> {
    Route::all().filter(|&route| board.link(route).is_none())
}

/// The steps that a player might try now. While `browsing`, before any action is chosen, tiles and
/// links that are only being looked at are left out.
fn attempts(sight: &Sight<Brass>, selection: Selection, browsing: bool) -> Vec<Step> {
    let board = &sight.view.board;
    let mut steps: Vec<Step> = match board.stage() {
        Stage::Action => Vec::new(),
        Stage::Build => {
            let builds = |slot: Slot| {
                let industries = match (selection.industry, board.tile(slot)) {
                    (Some(industry), _) => vec![industry],
                    (None, Some(_)) if browsing => Vec::new(),
                    (None, Some(tile)) => vec![tile.industry],
                    (None, None) => slot.industries().to_vec(),
                };
                industries.into_iter().map(move |industry| Step::Build(industry, slot))
            };
            Slot::all().flat_map(builds).collect()
        }
        Stage::Link if browsing => empty_routes(board).map(Step::Link).collect(),
        Stage::Link | Stage::SecondRail => Route::all().map(Step::Link).collect(),
        Stage::Sell { .. } if browsing => own_goods(board).map(Step::Sell).collect(),
        Stage::Sell { .. } => {
            Slot::all().filter(|&slot| board.tile(slot).is_some()).map(Step::Sell).collect()
        }
        Stage::SellTo { .. } => MerchantSlot::all().map(Step::SellTo).collect(),
        Stage::Develop { .. } | Stage::Bonus => Industry::all().map(Step::Develop).collect(),
        Stage::Shortfall { .. } => {
            Slot::all().filter(|&slot| board.tile(slot).is_some()).map(Step::Liquidate).collect()
        }
        stage => stage.resource().map_or(Vec::new(), |resource| {
            let holds = |slot: &Slot| {
                board.tile(*slot).is_some_and(|tile| tile.industry == resource.industry())
            };
            let barrels =
                MerchantSlot::all().filter(|_| resource == Resource::Beer).map(Source::Merchant);
            let sources =
                Slot::all().filter(holds).map(Source::Tile).chain(barrels).chain([Source::Market]);
            sources.map(|source| Step::Take(resource, source)).collect()
        }),
    };
    // What is empty says why it is out of the question, too.
    if !browsing && board.stage() != Stage::Build {
        steps.extend(empty_slots(board).map(|slot| Step::Build(slot.industries()[0], slot)));
    }
    match (board.stage(), sight.draft.first()) {
        (Stage::Link | Stage::SecondRail, _) => {}
        _ if browsing => {}
        (Stage::Card(_), Some(Step::Action(Action::Develop))) => {
            steps.extend(Industry::all().map(Step::Develop))
        }
        // The rules would answer that the action has all its links.
        (Stage::Card(_), begun) if begun != Some(&Step::Action(Action::Network)) => {}
        _ => steps.extend(empty_routes(board).map(Step::Link)),
    }
    if !board.stage().cards().is_empty() || !can_pay_later(board.stage()) {
        steps.extend(sight.view.hand.kinds().iter().map(Step::Card));
    }
    if !browsing || board.stage() == Stage::Action {
        steps.extend(Action::all().map(Step::Action));
    }
    steps
}

/// Whether a card will be spent before this move is over.
fn can_pay_later(stage: Stage) -> bool {
    !matches!(stage, Stage::EndTurn | Stage::Shortfall { .. } | Stage::Settled | Stage::Over)
}

/// If the industry can be built nowhere, the reason from the slot that comes nearest to allowing it.
fn unbuildable(sight: &Sight<Brass>, industry: Industry) -> Option<Refusal> {
    let refusals: Option<Vec<Refusal>> = industry
        .slots()
        .iter()
        .map(|slot| sight.check(Step::Build(industry, slot)).err())
        .collect();
    refusals?.into_iter().max_by_key(|refusal| match refusal {
        Refusal::CannotPay { .. } => 3,
        Refusal::NoCoal(_) => 2,
        Refusal::OutsideNetwork(_) | Refusal::NoCard(..) => 1,
        _ => 0,
    })
}
