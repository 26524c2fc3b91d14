//! One game of the network against itself and the specialists, as examples to learn from.

use parlour_framework::bots::pick;
use parlour_framework::learn::custom::{Example, Round, Target};
use parlour_framework::{Game, Random, Seat, Setup, Silent};
use rand::RngExt;

use crate::bot::choices::{Choice, Chooser, Position};
use crate::bot::evaluator::{Estimate, Evaluator};
use crate::bot::inputs::Inputs;
use crate::bot::levels::RIVALRY;
use crate::bot::model::VP_UNIT;
use crate::bot::style::Style;
use crate::{Board, Brass, Era, Industry, Options, Stage, Step};

/// How much of a later surprise is passed back to the decision before.
const LAMBDA: f32 = 0.75;
/// The share of seats that begin as specialists.
const SPECIALISTS: f32 = 0.4;

/// One decision: the position chosen, its estimate, and that of the best choice.
struct Decision {
    inputs: Inputs,
    style: Option<Style>,
    chosen: Estimate,
    best: Estimate,
}

/// What makes one seat's game unlike the others'.
#[derive(Clone, Copy)]
struct Character {
    style: Option<Style>,
    /// The last round of the style. Some specialists turn plain, so that the plain bot learns what
    /// their positions are worth.
    styled_until: u8,
    /// A passing liking, in VP for each tile built or developed. Plans that pay only after several
    /// actions, such as developing to the high cotton mills, would never be tried by chance alone.
    liking: (Industry, f32),
    liking_until: u8,
}

/// The round of the whole game, from 1.
fn round_of(board: &Board) -> u8 {
    board.round + if board.era == Era::Rail { board.rounds() } else { 0 }
}

impl Character {
    fn draw(left: f32, random: &mut Random) -> Self {
        let style = (random.random::<f32>() < SPECIALISTS).then(|| pick(&Style::ALL, random));
        let industry = style.map_or_else(|| pick(&Industry::ALL, random), Style::industry);
        let chance = if style.is_some() { 0.1 + 0.5 * left } else { 0.15 };
        let strength = random.random_range(1.0..6.0) * f32::from(random.random::<f32>() < chance);
        Self {
            style,
            styled_until: if random.random() { random.random_range(1..10) } else { u8::MAX },
            liking: (industry, strength),
            liking_until: random.random_range(2..12),
        }
    }

    fn bonus(self, board: &Board, choice: &Choice) -> f32 {
        let (liked, strength) = self.liking;
        if strength == 0.0 || round_of(board) > self.liking_until {
            return 0.0;
        }
        let is_liked = |step: &&Step| match **step {
            Step::Build(industry, _) => industry == liked,
            Step::Develop(industry) => industry == liked && board.player().used[industry] < 6,
            _ => false,
        };
        strength * choice.steps.iter().filter(is_liked).count() as f32
    }

    /// The best choice, and the one that it makes. `noise` is the scale of its chance, in VP.
    fn choose(
        self,
        chooser: &mut Chooser<'_>,
        position: &Position,
        noise: f32,
        random: &mut Random,
    ) -> (Choice, Choice) {
        let choices = chooser.choices(position);
        let (best, mut chosen) = (choices[0], (0, f32::MIN));
        for (at, choice) in choices.iter().enumerate() {
            let (a, b): (f32, f32) = random.random();
            let chance = noise * a * a * (1.0 + 3.0 * b * b * b);
            let appeal = choice.worth + self.bonus(&position.board, choice) + chance;
            chosen = if appeal > chosen.1 { (at, appeal) } else { chosen };
        }
        let other = (chosen.0 > 0).then(|| choices[chosen.0]);
        let best = chooser.with_best_card(position, best);
        (best, other.map_or(best, |other| chooser.with_best_card(position, other)))
    }
}

pub(super) fn play(round: &Round<'_>, random: &mut Random) -> Vec<Example> {
    let players = round.players.unwrap_or_else(|| pick(&[4, 4, 4, 4, 3, 3, 2, 2], random));
    let options = Options { introductory: random.random_ratio(1, 25) };
    let Ok(setup) = Setup::new(players, options) else { return Vec::new() };
    let mut game = Brass::start(&setup, &mut Silent(random));
    let chooser = |weights| Chooser::new(Evaluator::new(weights, RIVALRY), 2);
    let (mut learner, mut rival) = (chooser(round.weights), round.rivals.map(chooser));
    let characters: Vec<Character> =
        (0..players).map(|_| Character::draw(round.left, random)).collect();
    let mut decisions: Vec<Vec<Decision>> = (0..players).map(|_| Vec::new()).collect();

    while game.board.stage != Stage::Over {
        let (seat, position) = (game.board.mover(), game.position());
        // The turn order is dealt, so the first seat is as good as any.
        if let Some(rival) = rival.as_mut().filter(|_| seat != Seat::new(0)) {
            let best = rival.choices(&position)[0];
            game.make(&rival.with_best_card(&position, best).steps, random);
            continue;
        }
        let character = characters[seat.index()];
        let style = character.style.filter(|_| round_of(&game.board) <= character.styled_until);
        learner.evaluator.styles[seat] = style;
        let noise = 0.5 + 0.4 * round.left;
        let (best, chosen) = character.choose(&mut learner, &position, noise, random);
        if game.board.stage == Stage::Action {
            let after = position.after(&chosen.steps);
            decisions[seat.index()].push(Decision {
                inputs: learner.evaluator.inputs(&after.board, &after.hand),
                style,
                chosen: chosen.estimate,
                best: best.estimate,
            });
        }
        game.make(&chosen.steps, random);
    }

    let mut examples = Vec::new();
    for (seat, decisions) in game.board.seats().zip(decisions) {
        let (end, style) =
            (learner.evaluator.at_end(&game.board, seat), learner.evaluator.styles[seat]);
        learn_from(decisions, end, style, &mut examples);
    }
    examples
}

/// TD(λ): each position learns from the player's next best choice, plus a fading share of the
/// surprises that came later. What exploring gave away is thereby not held against it.
fn learn_from(
    decisions: Vec<Decision>,
    mut target: Estimate,
    mut later_style: Option<Style>,
    examples: &mut Vec<Example>,
) {
    for Decision { inputs, style, chosen, best } in decisions.into_iter().rev() {
        // What a plain player came to says nothing of what the specialist would have.
        if std::mem::replace(&mut later_style, style) != style {
            target = best;
            continue;
        }
        let to_come = (target - inputs.banked) * (1.0 / VP_UNIT);
        let outputs = Target::Each([to_come.own, to_come.others].into());
        examples.push(Example::new(inputs.position(), outputs));
        target = best + (target - chosen) * LAMBDA;
    }
}
