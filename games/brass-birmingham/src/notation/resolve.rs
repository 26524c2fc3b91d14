//! Finds the one legal move that a line can mean. It never chooses for the player.

use parlour_framework::{Game, MoveError, Random, Seat, Silent};
use rand::SeedableRng;

use super::parse::Meanings;
use crate::{Brass, Refusal, Resource, Source, Stage, Step};

/// The most readings that a refusal lists.
const LISTED: usize = 8;
/// The most steps that are tried, so that a long sale with everything left out is answered at once.
const TRIED: usize = 20_000;

struct Resolver {
    seat: Seat,
    random: Random,
    taken: Vec<Step>,
    readings: Vec<Vec<Step>>,
    /// The refusal that came furthest into the move, and how far that was.
    refusal: Option<(usize, Refusal)>,
    tried: usize,
}

pub(super) fn resolve(
    game: &Brass,
    seat: Seat,
    wanted: &[Meanings],
) -> Result<Vec<Step>, MoveError> {
    let random = Random::seed_from_u64(0);
    let mut resolver =
        Resolver { seat, random, taken: Vec::new(), readings: Vec::new(), refusal: None, tried: 0 };
    resolver.explore(game, wanted);
    match (resolver.readings.as_slice(), resolver.refusal) {
        ([only], _) if resolver.tried < TRIED => Ok(only.clone()),
        ([], Some((_, refusal))) => Err(refusal.into()),
        ([] | [_], _) => {
            Err(MoveError::new("The move leaves out too much: name its slots and sources"))
        }
        (several, _) => {
            let lines: Vec<String> =
                several.iter().take(LISTED).map(|steps| super::write(steps)).collect();
            let more = if several.len() > LISTED { "; and more" } else { "" };
            Err(MoveError::new(format!(
                "The move leaves a choice open. It could be: {}{more}",
                lines.join("; ")
            )))
        }
    }
}

impl Resolver {
    fn explore(&mut self, game: &Brass, wanted: &[Meanings]) {
        let Some((next, rest)) = wanted.split_first() else {
            if !self.readings.iter().any(|other| canonical(other) == canonical(&self.taken)) {
                self.readings.push(self.taken.clone());
            }
            return;
        };
        let stage = game.board.stage;
        let left_out = match (stage, next.first()) {
            (Stage::SellTo { .. }, next) => !matches!(next, Some(Step::SellTo(_))),
            (_, Some(&Step::Take(resource, _))) => {
                stage.resource().is_some_and(|needed| needed < resource)
            }
            _ => stage.resource().is_some(),
        };
        let mut steps = Vec::new();
        if left_out {
            game.steps(self.seat, &mut steps);
        } else {
            steps.extend(next.iter().filter(|&&step| !is_other_barrel(stage, step)));
        }
        for step in steps {
            if self.readings.len() > LISTED || self.tried >= TRIED {
                return;
            }
            self.tried += 1;
            if let Err(refusal) = game.check(self.seat, step) {
                self.refuse(game, refusal, rest);
                continue;
            }
            let mut after = game.clone();
            after.apply(self.seat, step, &mut Silent(&mut self.random));
            self.taken.push(step);
            self.explore(&after, if left_out { wanted } else { rest });
            self.taken.pop();
        }
    }

    fn refuse(&mut self, game: &Brass, refusal: Refusal, rest: &[Meanings]) {
        // "Nothing can be built" says less than what is wrong with the build that was named.
        let begun = match refusal {
            Refusal::NothingToBuild => Some(Stage::Build),
            Refusal::NothingToLink => Some(Stage::Link),
            Refusal::NothingToSell => Some(Stage::Sell { sold: false }),
            Refusal::NothingToDevelop => Some(Stage::Develop { second: false }),
            _ => None,
        };
        let particular = begun.zip(rest.first()).and_then(|(stage, named)| {
            let mut begun = game.clone();
            begun.board.stage = stage;
            begun.check(self.seat, *named.first()?).err()
        });
        if self.refusal.is_none_or(|(depth, _)| depth < self.taken.len()) {
            self.refusal = Some((self.taken.len(), particular.unwrap_or(refusal)));
        }
    }
}

/// In a sale, `merchant` means the tile that is sold to.
fn is_other_barrel(stage: Stage, step: Step) -> bool {
    matches!((stage, step), (Stage::SaleBeer { merchant, .. }, Step::Take(_, Source::Merchant(barrel))) if barrel != merchant)
}

/// The steps with each sale's barrels sorted, since their order changes nothing.
fn canonical(steps: &[Step]) -> Vec<Step> {
    let is_beer = |step: &Step| matches!(step, Step::Take(Resource::Beer, _));
    let mut steps = steps.to_vec();
    steps.chunk_by_mut(|a, b| is_beer(a) && is_beer(b)).for_each(<[Step]>::sort);
    steps
}
