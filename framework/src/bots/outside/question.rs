//! What a program is asked.

use serde_json::{Value, json};

use crate::{Game, Seat, Setup};

/// A step, as a program knows it.
pub struct Choice {
    pub id: String,
    pub label: String,
}

impl Choice {
    pub fn of<G: Game>(view: &G::View, step: G::Step) -> Self {
        Self { id: G::step_id(view, step), label: G::label(view, step) }
    }
}

/// What every question of one game has in common.
pub struct Questions {
    heading: Value,
    names: Vec<String>,
}

impl Questions {
    pub fn new<G: Game>(setup: &Setup<G>) -> Self {
        Self {
            heading: json!({
                "protocol": 1,
                "game": G::INFO.id,
                "players": setup.players(),
                "options": crate::setup::option_values::<G>(setup.options()),
            }),
            names: Seat::each(setup.players()).map(|seat| format!("Player {seat}")).collect(),
        }
    }

    /// The line that asks for one of `legal`, in a move that has had the steps `taken`.
    pub fn write<G: Game>(
        &self,
        seat: Seat,
        view: &G::View,
        taken: &[Choice],
        legal: &[Choice],
    ) -> String {
        let labels = |steps: &[Choice]| steps.iter().map(|step| step.label.as_str()).collect();
        let ids = |steps: &[Choice]| steps.iter().map(|step| step.id.as_str()).collect();
        let mut question = self.heading.clone();
        question["seat"] = json!(seat.index() + 1);
        question["prompt"] = json!(G::prompt(view));
        question["view"] = json!(G::describe(view, &self.names));
        question["taken"] = labels(taken);
        question["steps"] = labels(legal);
        question["taken_ids"] = ids(taken);
        question["ids"] = ids(legal);
        if let Some(online) = G::ONLINE {
            question["data"] = (online.write_view)(view);
        }
        format!("{question}\n")
    }
}
