//! What a program answers.

use serde_json::Value;

use super::question::Choice;
use crate::text::{count, quote};

pub enum Answer {
    /// Its place among the legal steps.
    Step(usize),
    Move(String),
}

impl Answer {
    pub fn read(line: &str, legal: &[Choice]) -> Result<Self, String> {
        let find = |chosen: &str, key: fn(&Choice) -> &str| {
            legal.iter().position(|step| key(step) == chosen).map(Self::Step).ok_or_else(|| {
                format!("The program chose {}, which is not a legal step", quote(chosen))
            })
        };
        // Beside "step" or "move", an "id" is the program's own, as any other key is.
        match parts(line) {
            [Value::Null, Value::Null, Value::String(id)] => find(&id, |step| &step.id),
            [Value::Null, Value::String(notation), _] => Ok(Self::Move(notation)),
            [Value::String(label), Value::Null, _] => find(&label, |step| &step.label),
            [Value::Number(number), Value::Null, _] => {
                let index = number.as_u64().and_then(|index| usize::try_from(index).ok());
                index.filter(|&index| index < legal.len()).map(Self::Step).ok_or_else(|| {
                    format!(
                        "The program chose step {number}, but was offered {}, counted from 0",
                        count(legal.len(), "step")
                    )
                })
            }
            _ => Err(format!(
                "The program answered {}, which is not a JSON object with either \"id\", \"step\" or \"move\"",
                quote(line)
            )),
        }
    }

    /// Whether the line is meant as an answer, to whatever question.
    pub fn is_meant(line: &str) -> bool {
        parts(line).iter().any(|part| !part.is_null())
    }
}

fn parts(line: &str) -> [Value; 3] {
    let answer: Value = serde_json::from_str(line).unwrap_or_default();
    ["step", "move", "id"].map(|key| answer[key].clone())
}
