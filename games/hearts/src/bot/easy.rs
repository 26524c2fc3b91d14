//! A very short search, kept from the blunders with the queen that not even a beginner makes.

use parlour_framework::Random;
use parlour_framework::bots::{Bot, BotError, Decision, Search};
use parlour_framework::cards::Suit;

use super::{RulesOfThumb, Variant, thumb};
use crate::{QUEEN, Step};

const PLAY_QUEEN: Step = Step::Play(QUEEN);

pub struct Easy(pub Search<RulesOfThumb>);

impl<G: Variant> Bot<G> for Easy {
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        self.0.plan(decision, random, plan)?;
        let steps = decision.steps();
        if steps.len() == 1 || !steps.contains(&PLAY_QUEEN) {
            return Ok(());
        }
        let world = G::sample(&decision.view(), random);
        match world.plain().table.trick.winning() {
            Some((best, _)) if best.suit() == Suit::Spades && best > QUEEN => {
                *plan = vec![PLAY_QUEEN];
            }
            Some((best, _)) if best.suit() == Suit::Spades && plan.first() == Some(&PLAY_QUEEN) => {
                *plan = vec![thumb::best(world.plain(), decision.seat(), steps)];
            }
            _ => {}
        }
        Ok(())
    }
}
