//! Moves as lines of a record.

use parlour_framework::text::join;
use parlour_framework::{Line, MoveError, NotationError, Seat, list, word};

use crate::{Company, Map, Refusal, Section, Share, Shares, Source, Step, TrackCard, UnionPacific};

const VERBS: &str = "a move: open, build, invest, swap, keep, stall, exchange or draw";

/// What the steps of a build, an investment or a stall name.
#[derive(Default)]
pub(crate) struct Parts {
    pub company: Option<Company>,
    pub section: Option<Section>,
    pub shares: Shares,
    pub card: Option<TrackCard>,
    pub source: Option<Source>,
}

impl Parts {
    pub fn of(steps: &[Step]) -> Self {
        let mut parts = Self::default();
        for &step in steps {
            match step {
                Step::Company(company) => parts.company = Some(company),
                Step::Section(section) => parts.section = Some(section),
                Step::Invest(share) => parts.shares.insert(share),
                Step::Card(card) | Step::Stall(card) => parts.card = Some(card),
                Step::Take(source) => parts.source = Some(source),
                _ => {}
            }
        }
        parts
    }
}

pub(crate) fn write(game: &UnionPacific, steps: &[Step]) -> String {
    match steps.first() {
        Some(Step::Open(share)) => format!("open {share}"),
        Some(Step::Exchange(card)) => format!("exchange {card}"),
        Some(Step::Draw) => "draw".into(),
        Some(Step::Swap(share)) => format!("swap {share}"),
        Some(Step::Keep) => "keep".into(),
        _ => write_action(game, Parts::of(steps)),
    }
}

fn write_action(game: &UnionPacific, mut parts: Parts) -> String {
    let action = match parts.company.zip(parts.section) {
        Some((company, section)) => {
            parts.card = parts.card.or(game.only_card_for(game.public.turn, section));
            format!("build {company} {}", game.public.map().section_id(section))
        }
        None if parts.shares.is_empty() => "stall".into(),
        None => format!("invest {}", join(parts.shares.iter(), ",")),
    };
    let card = parts.card.map(|card| format!(" card={card}")).unwrap_or_default();
    let take = parts.source.map(|from| format!(" take={}", source_word(from))).unwrap_or_default();
    format!("{action}{card}{take}")
}

fn source_word(source: Source) -> String {
    match source {
        Source::Display(company) => company.to_string(),
        Source::Deck => "deck".into(),
        Source::UpPile => "up".into(),
    }
}

/// The step's id for outside bots, in the notation's words.
pub(crate) fn step_id(map: &Map, step: Step) -> String {
    match step {
        Step::Open(share) => format!("open:{share}"),
        Step::Exchange(card) => format!("exchange:{card}"),
        Step::Draw => "draw".into(),
        Step::Company(company) => format!("company:{company}"),
        Step::Section(section) => format!("section:{}", map.section_id(section)),
        Step::Invest(share) => format!("invest:{share}"),
        Step::Card(card) => format!("card:{card}"),
        Step::Stall(card) => format!("stall:{card}"),
        Step::Take(source) => format!("take:{}", source_word(source)),
        Step::Swap(share) => format!("swap:{share}"),
        Step::Keep => "keep".into(),
        Step::EndTurn => "confirm".into(),
    }
}

pub(crate) fn read(
    game: &UnionPacific,
    seat: Seat,
    line: &mut Line,
) -> Result<Vec<Step>, MoveError> {
    Ok(match line.verb() {
        "open" => vec![Step::Open(line.kind("a share")?)],
        "exchange" => vec![Step::Exchange(line.kind("a track card")?)],
        "draw" => vec![Step::Draw],
        "swap" => vec![Step::Swap(line.kind("a share")?)],
        "keep" => vec![Step::Keep],
        "stall" => vec![Step::Stall(card(line)?), take(line)?],
        "invest" => {
            let shares = list::<Share>(&line.operand("a share")?, "a share")?;
            shares.into_iter().map(Step::Invest).chain([Step::Card(card(line)?)]).collect()
        }
        "build" => build(game, seat, line)?,
        _ => return Err(line.unknown_verb(VERBS)),
    })
}

/// The line names all of the build at once, so it is checked whole, for the most exact refusal.
fn build(game: &UnionPacific, seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
    let map = game.public.map();
    let company: Company = line.kind("a company")?;
    let (section, card, take) = (section(map, line)?, card(line)?, take(line)?);
    game.check_moment(seat, Step::Company(company))?;
    game.public.rails.check(map, company, section)?;
    game.check_card(seat, section, card)?;
    let asked = game.only_card_for(seat, section).is_none().then_some(Step::Card(card));
    Ok([Step::Company(company), Step::Section(section)]
        .into_iter()
        .chain(asked)
        .chain([take])
        .collect())
}

fn section(map: &Map, line: &mut Line) -> Result<Section, MoveError> {
    let mut text = line.operand("a section")?;
    // Space around the dash makes several words of it.
    while (text.ends_with('-') || !text.contains('-'))
        && let Ok(more) = line.operand("a section")
    {
        if !text.ends_with('-') && !more.starts_with('-') {
            break;
        }
        text += &more;
    }
    let malformed =
        || NotationError::Unknown(text.clone(), "a section: two cities joined by \"-\"");
    let (a, b) = text.split_once('-').ok_or_else(malformed)?;
    let city = |id: &str| {
        map.find_city(id).ok_or_else(|| NotationError::Unknown(id.into(), "a city of this map"))
    };
    let (a, b) = (city(a)?, city(b)?);
    let apart = || Refusal::NotJoined(map.city(a).name.clone(), map.city(b).name.clone());
    Ok(map.between(a, b).ok_or_else(apart)?)
}

fn card(line: &mut Line) -> Result<TrackCard, NotationError> {
    word(&line.key("card")?, "a track card")
}

fn take(line: &mut Line) -> Result<Step, NotationError> {
    Ok(Step::Take(match line.key("take")?.as_str() {
        "deck" => Source::Deck,
        "up" => Source::UpPile,
        company => Source::Display(word(company, "a company, \"deck\" or \"up\"")?),
    }))
}
