//! A seat played by another program, as `docs/outside-bots.md` describes it.

mod program;

use std::time::Duration;

use serde_json::{Value, json};

use super::{Bot, BotError, Decision};
use crate::text::{count, quote};
use crate::{Game, Progress, Random, Seat, Setup, Silent};
use program::Program;

/// One run of the program, for one seat of one game.
pub(crate) struct Outside {
    program: Program,
    /// The keys that every question of this game has.
    heading: Value,
    names: Vec<String>,
    /// The labels of the steps taken so far in this move.
    taken: Vec<String>,
}

impl Outside {
    pub fn start<G: Game>(
        command: &str,
        limit: Duration,
        setup: &Setup<G>,
    ) -> Result<Self, BotError> {
        let program = Program::start(command, limit);
        Ok(Self {
            program: program.map_err(|error| {
                BotError::new(format!("The program cannot be started: {error}"))
            })?,
            heading: json!({
                "protocol": 1,
                "game": G::INFO.id,
                "players": setup.players(),
                "options": crate::setup::option_values::<G>(setup.options()),
            }),
            names: Seat::each(setup.players()).map(|seat| format!("Player {seat}")).collect(),
            taken: Vec::new(),
        })
    }

    fn ask<G: Game>(
        &mut self,
        seat: Seat,
        view: &G::View,
        labels: &[String],
    ) -> Result<Answer, String> {
        let mut question = self.heading.clone();
        question["seat"] = json!(seat.index() + 1);
        question["prompt"] = json!(G::prompt(view));
        question["view"] = json!(G::describe(view, &self.names));
        question["taken"] = json!(self.taken);
        question["steps"] = json!(labels);
        Answer::read(&self.program.ask(format!("{question}\n"))?, labels)
    }
}

enum Answer {
    Step(usize),
    Move(String),
}

impl Answer {
    fn read(line: &str, labels: &[String]) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let answer: Value = serde_json::from_str(line).unwrap_or_default();
        match (&answer["step"], &answer["move"]) {
            (Value::Null, Value::String(notation)) => Ok(Self::Move(notation.clone())),
            (Value::String(label), Value::Null) => {
                let found = labels.iter().position(|legal| legal == label);
                found.map(Self::Step).ok_or_else(|| {
                    format!("The program chose {}, which is not a legal step", quote(label))
                })
            }
            (Value::Number(number), Value::Null) => {
                let index = number.as_u64().and_then(|index| usize::try_from(index).ok());
                index.filter(|&index| index < labels.len()).map(Self::Step).ok_or_else(|| {
                    format!(
                        "The program chose step {number}, but was offered {}, counted from 0",
                        count(labels.len(), "step")
                    )
                })
            }
            _ => Err(format!(
                "The program answered {}, which is not a JSON object with either \"step\" or \"move\"",
                quote(line)
            )),
        }
    }
}

impl<G: Game> Bot<G> for Outside {
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<G::Step>,
    ) -> Result<(), BotError> {
        let Decision { state, seat, steps, .. } = *decision;
        if G::is_confirmation(steps[0]) {
            self.taken.clear();
            plan.push(steps[0]);
            return Ok(());
        }
        let view = decision.view();
        let mut labels: Vec<String> = steps.iter().map(|&step| G::label(&view, step)).collect();
        match self.ask::<G>(seat, &view, &labels).map_err(BotError::new)? {
            Answer::Step(index) => {
                plan.push(steps[index]);
                match state.clone().apply(seat, steps[index], &mut Silent(&mut random.clone())) {
                    Progress::Midway => self.taken.push(labels.swap_remove(index)),
                    Progress::Moved => self.taken.clear(),
                }
            }
            Answer::Move(notation) => {
                let illegal = |cause: String| {
                    BotError::new(format!(
                        "The program's move {} is illegal: {cause}",
                        quote(&notation)
                    ))
                };
                if !self.taken.is_empty() {
                    return Err(illegal(
                        "A move that was begun by steps must be finished by steps".into(),
                    ));
                }
                let steps = crate::matches::read_move(state, seat, &notation);
                plan.extend(steps.map_err(|refusal| illegal(refusal.to_string()))?);
            }
        }
        Ok(())
    }
}
