//! One game of the network against itself, as examples to learn from.

use parlour_framework::bots::pick;
use parlour_framework::{Game, Random, Setup, Silent};
use rand::RngExt;

use super::Course;
use crate::bot::choices::{Choice, Chooser};
use crate::bot::evaluator::{Estimate, Evaluator};
use crate::bot::inputs::Inputs;
use crate::bot::network::Weights;
use crate::{Brass, Era, Industry, Options, Stage, Step};

/// A position just after an action, and the final VP that it should have foretold.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub inputs: Inputs,
    pub target: [f32; 2],
}

pub(super) struct Played {
    pub examples: Vec<Example>,
    pub end: Brass,
}

/// One decision: the position chosen, its estimate, and that of the best choice.
struct Decision {
    inputs: Inputs,
    chosen: Estimate,
    best: Estimate,
}

/// A passing liking for one industry. Plans that pay only after several actions, such as developing
/// to the high cotton mills, would never be tried by chance alone.
#[derive(Clone, Copy)]
struct IndustryBias {
    industry: Industry,
    strength: f32,
    rounds: u8,
}

impl IndustryBias {
    fn draw(course: &Course, random: &mut Random) -> Self {
        use Industry::{Brewery, Coal, Cotton, Iron, Manufacturer, Pottery};
        let industry = pick(
            &[
                Cotton,
                Cotton,
                Cotton,
                Manufacturer,
                Manufacturer,
                Pottery,
                Pottery,
                Coal,
                Iron,
                Brewery,
            ],
            random,
        );
        let strength =
            if random.random::<f32>() < course.whims { random.random_range(1.0..6.0) } else { 0.0 };
        Self { industry, strength, rounds: random.random_range(2..12) }
    }

    fn bonus(self, game: &Brass, choice: &Choice) -> f32 {
        let round =
            game.board.round + if game.board.era == Era::Rail { game.board.rounds() } else { 0 };
        let liked = |step: &&Step| match **step {
            Step::Build(industry, _) => industry == self.industry,
            Step::Develop(industry) => {
                industry == self.industry && game.board.player().used[industry] < 5
            }
            _ => false,
        };
        if round <= self.rounds {
            self.strength * choice.steps.iter().filter(liked).count() as f32
        } else {
            0.0
        }
    }
}

pub(super) fn play(weights: &Weights, course: &Course, random: &mut Random) -> Option<Played> {
    let players = pick(&[4, 4, 4, 3, 3, 2, 2], random);
    let setup = Setup::new(players, Options { introductory: random.random_ratio(1, 25) }).ok()?;
    let mut game = Brass::start(&setup, &mut Silent(random));
    let mut chooser = Chooser::new(Evaluator::new(weights, course.rivalry), 2);
    let biases: Vec<IndustryBias> =
        (0..players).map(|_| IndustryBias::draw(course, random)).collect();
    let mut decisions: Vec<Vec<Decision>> = (0..players).map(|_| Vec::new()).collect();

    while game.board.stage != Stage::Over {
        let (seat, position) = (game.board.mover().index(), game.position());
        let choices = chooser.choices(&position);
        let mut appeal = |choice: &Choice| {
            let (a, b): (f32, f32) = random.random();
            choice.worth
                + biases[seat].bonus(&game, choice)
                + course.noise * a * a * (1.0 + 3.0 * b * b * b)
        };
        let appeals = choices.iter().map(|choice| (appeal(choice), choice));
        let (best, &chosen) = (choices[0], appeals.max_by(|a, b| a.0.total_cmp(&b.0))?.1);
        let best = chooser.with_best_card(&position, best);
        let chosen = if chosen.steps.deed() == best.steps.deed() {
            best
        } else {
            chooser.with_best_card(&position, chosen)
        };
        if game.board.stage == Stage::Action {
            let after = position.after(&chosen.steps);
            decisions[seat].push(Decision {
                inputs: Inputs::of(&after.board, &after.hand),
                chosen: chosen.estimate,
                best: best.estimate,
            });
        }
        game.make(&chosen.steps, random);
    }

    // TD(λ): each position learns from the player's next best choice, plus a fading share of the
    // surprises that came later. What exploring gave away is thereby not held against it.
    let mut examples = Vec::new();
    for (seat, decisions) in game.board.seats().zip(decisions) {
        let end = Estimate::at_end(&game.board, seat);
        let mut target = [end.own, end.others];
        for Decision { inputs, chosen, best } in decisions.into_iter().rev() {
            examples.push(Example { inputs, target });
            target = [
                best.own + course.lambda * (target[0] - chosen.own),
                best.others + course.lambda * (target[1] - chosen.others),
            ];
        }
    }
    Some(Played { examples, end: game })
}
