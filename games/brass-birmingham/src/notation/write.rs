use crate::{Source, Step};

/// The full form of the move that these steps make.
pub(crate) fn write(steps: &[Step]) -> String {
    let verb = match steps.first() {
        Some(Step::Action(action)) => action.id(),
        _ => "liquidate",
    };
    // Each sale is a clause with keys of its own. Any other move is one clause.
    let steps = &steps[usize::from(matches!(steps.first(), Some(Step::Action(_))))..];
    let clauses = steps.chunk_by(|_, next| !matches!(next, Step::Sell(_)));
    let clauses: Vec<String> = clauses.map(|steps| clause(steps, verb == "sell")).collect();
    format!("{verb}{}", clauses.join(" and"))
}

fn clause(steps: &[Step], selling: bool) -> String {
    let word = |step: &Step| match *step {
        Step::Build(industry, slot) => Some(("", format!("{industry} {slot}"))),
        Step::Link(route) => Some(("", route.to_string())),
        Step::Develop(industry) => {
            Some((if selling { "develop=" } else { "" }, industry.to_string()))
        }
        Step::Sell(slot) | Step::Liquidate(slot) => Some(("", slot.to_string())),
        Step::SellTo(merchant) => Some(("to=", merchant.to_string())),
        Step::Take(resource, source) => {
            Some((["coal=", "iron=", "beer="][resource], source_word(source)))
        }
        Step::Card(card) => Some(("card=", card.to_string())),
        Step::Action(_) | Step::EndTurn => None,
    };
    let words: Vec<(&str, String)> = steps.iter().filter_map(word).collect();
    let list = |key: &str| {
        let values: Vec<&str> =
            words.iter().filter(|word| word.0 == key).map(|word| word.1.as_str()).collect();
        if values.is_empty() { String::new() } else { format!(" {key}{}", values.join(",")) }
    };
    ["", "to=", "coal=", "iron=", "beer=", "develop=", "card="].map(list).concat()
}

fn source_word(source: Source) -> String {
    match source {
        Source::Tile(slot) => slot.to_string(),
        Source::Market => "market".into(),
        Source::Merchant(_) => "merchant".into(),
    }
}

/// The step's id for outside bots, in the notation's words.
pub(crate) fn step_id(step: Step) -> String {
    match step {
        Step::Action(action) => format!("action:{action}"),
        Step::Build(industry, slot) => format!("build:{industry}:{slot}"),
        Step::Link(route) => format!("link:{route}"),
        Step::Develop(industry) => format!("develop:{industry}"),
        Step::Sell(slot) => format!("sell:{slot}"),
        Step::SellTo(merchant) => format!("to:{merchant}"),
        Step::Take(resource, source) => {
            format!("{}:{}", ["coal", "iron", "beer"][resource], source_word(source))
        }
        Step::Card(card) => format!("card:{card}"),
        Step::Liquidate(slot) => format!("liquidate:{slot}"),
        Step::EndTurn => "confirm".into(),
    }
}
