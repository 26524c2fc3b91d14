//! How `parlour train` learns Brass: whole actions, in a league of styles.

mod self_play;

use std::sync::Arc;

use parlour_framework::Random;
use parlour_framework::bots::{Bot, BotKind};
use parlour_framework::learn::custom::{Course, Design, Example, Pace, Round, Schedule, Weights};

use super::levels::{EXPERT, Method, NO_HANDICAP, Opponent, RIVALRY};
use super::model::{Model, NARROW, WIDE, design};
use crate::Brass;

pub(crate) struct League;

impl Course<Brass> for League {
    fn design(&self) -> Design {
        design(WIDE)
    }

    fn narrower(&self) -> Option<u16> {
        Some(NARROW as u16)
    }

    fn schedule(&self) -> Schedule {
        Schedule { rate: 8e-4, games_a_round: 50, kept: 600_000, passes: 2 }
    }

    fn play(&self, round: &Round<'_>, random: &mut Random) -> Vec<Example> {
        self_play::play(round, random)
    }

    fn bot(&self, weights: Arc<Weights>, pace: Pace) -> Box<dyn Bot<Brass>> {
        let method = match pace {
            Pace::Glance => Method::Glance(NO_HANDICAP),
            Pace::Full => Method::Plan(EXPERT, RIVALRY),
        };
        Box::new(Opponent { model: Model::Given(weights), style: None, method })
    }

    fn yardsticks(&self) -> Vec<BotKind> {
        vec![BotKind::Medium]
    }
}
