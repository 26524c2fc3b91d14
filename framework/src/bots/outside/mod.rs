//! A seat played by another program, as `docs/outside-bots.md` describes it.

mod answer;
mod family;
mod program;
mod question;

use std::time::Duration;

use super::{Bot, BotError, Decision};
use crate::language::Language;
use crate::text::quote;
use crate::{Game, Progress, Random, Seat, Setup, Silent};
use answer::Answer;
use program::Program;
use question::{Choice, Questions};

/// One run of the program, for one seat of one game.
pub(crate) struct Outside {
    program: Program,
    questions: Questions,
    /// The steps taken so far in this move.
    taken: Vec<Choice>,
    last_answer: Option<String>,
}

impl Outside {
    pub fn start<G: Game>(
        command: &str,
        limit: Duration,
        setup: &Setup<G>,
    ) -> Result<Self, BotError> {
        let program = Program::start(command, limit)
            .map_err(|error| BotError::new(format!("The program cannot be started: {error}")))?;
        Ok(Self { program, questions: Questions::new(setup), taken: Vec::new(), last_answer: None })
    }

    fn whole_move<G: Game>(
        &self,
        state: &G,
        seat: Seat,
        notation: &str,
    ) -> Result<Vec<G::Step>, String> {
        let steps = if self.taken.is_empty() {
            crate::matches::read_move(state, seat, notation).map_err(|refusal| refusal.to_string())
        } else {
            Err("A move that was begun by steps must be finished by steps".into())
        };
        steps.map_err(|cause| format!("The program's move {} is illegal: {cause}", quote(notation)))
    }
}

impl<G: Game> Bot<G> for Outside {
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<G::Step>,
    ) -> Result<(), BotError> {
        let _english = Language::ENGLISH.speak();
        let Decision { state, seat, steps, .. } = *decision;
        if G::is_confirmation(steps[0]) {
            self.taken.clear();
            plan.push(steps[0]);
            return Ok(());
        }
        let view = decision.view();
        let mut legal: Vec<Choice> =
            steps.iter().map(|&step| Choice::of::<G>(&view, step)).collect();
        let question = self.questions.write::<G>(seat, &view, &self.taken, &legal);
        let line = self.program.ask(question).map_err(BotError::new)?;
        // A second answer that comes late looks like an illegal answer to the next question.
        let is_repeated = self.last_answer.replace(line.clone()).is_some_and(|last| last == line);
        let illegal = |cause: String| match is_repeated {
            true => {
                BotError::new(cause + ". It repeats the last line: each question takes one answer")
            }
            false => BotError::new(cause),
        };
        match Answer::read(&line, &legal).map_err(illegal)? {
            Answer::Step(index) => {
                plan.push(steps[index]);
                match state.clone().apply(seat, steps[index], &mut Silent(&mut random.clone())) {
                    Progress::Midway => self.taken.push(legal.swap_remove(index)),
                    Progress::Moved => self.taken.clear(),
                }
            }
            Answer::Move(notation) => {
                plan.extend(self.whole_move(state, seat, &notation).map_err(illegal)?);
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), BotError> {
        self.program.finish(Answer::is_meant).map_err(BotError::new)
    }
}
