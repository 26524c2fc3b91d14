//! From text to a record, naming the cause and place of any fault.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::keys::{rename, respell, spelling};
use super::{AsTyped, Player, Record, RecordError, Shuffles, lesson, rules, syntax};
use crate::text::{describe, quote, same_name};
use crate::{tr, trn};

type Keys = Map<String, Value>;

impl Record {
    /// Reads the text of a record, as `docs/records.md` describes it.
    ///
    /// # Errors
    ///
    /// If the text is not JSON, or not a record.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        if text.trim().is_empty() {
            return Err(RecordError::new(tr!("The file is empty")));
        }
        if text.starts_with("{\\rtf") {
            return Err(RecordError::new(tr!(
                "The file was saved as rich text. Save it as plain text"
            )));
        }
        let document = syntax::parse(text);
        match document.fault {
            Some(fault) => Err(RecordError::new(fault)),
            None => Ok(Self::from_value(document.value)?.with_exact(document.exact)),
        }
    }

    /// Reads a record that is already JSON, such as one inside another file.
    ///
    /// # Errors
    ///
    /// If a key is missing or has the wrong shape, or the format is too new.
    pub fn from_value(value: Value) -> Result<Self, RecordError> {
        let Value::Object(mut keys) = value else {
            return Err(RecordError::new(tr!(
                "The file is not a record: it must be one JSON object"
            )));
        };
        // First, since a newer format may have changed everything else.
        check_format(&required(&mut keys, "format")?).map_err(RecordError::new)?;
        let setup = setup(required(&mut keys, "setup")?).map_err(RecordError::new)?;
        // Parlour carries a stray `Pending` along in front of the moves, long after its turn.
        let pending_is_stale = stands_before(&keys, "pending", "moves");
        let moves = moves(required(&mut keys, "moves")?)?;

        let mut warnings = Vec::new();
        let players = setup.get("players").and_then(Value::as_u64);
        let seed = optional(&mut keys, "seed", &mut warnings, |value, _| seed(value))?;
        let seats = optional(&mut keys, "seats", &mut warnings, |value, warnings| {
            seats(value, players, warnings)
        })?;
        let shuffles = optional(&mut keys, "shuffles", &mut warnings, |value, _| shuffles(value))?;
        let pending = if pending_is_stale && !keys.contains_key("pending") {
            None
        } else {
            optional(&mut keys, "pending", &mut warnings, |value, _| pending(value))?
        };
        let rules_version = if_it_fits(&mut keys, rules::VERSION, &[]);
        let result = if_it_fits(&mut keys, rules::RESULT, &["moves", "scores", "ranks"]);
        tidy_hints(&mut keys, &mut warnings);
        tidy_lesson(&mut keys, moves.len());

        Ok(Self {
            format: Self::FORMAT,
            setup,
            rules_version,
            seed: seed.unwrap_or_default(),
            seats: seats.unwrap_or_default(),
            extra: keys,
            shuffles: shuffles.unwrap_or_default(),
            moves,
            pending,
            result,
            as_typed: AsTyped { warnings, exact: Default::default() },
        })
    }

    /// What can be read of a text that is cut off or garbled in or after its moves: the record up
    /// to the last whole move before the damage.
    pub fn salvage(text: &str) -> Option<Self> {
        let document = syntax::parse(text);
        let Value::Object(mut keys) = document.value else { return None };
        keys.extend(document.damaged.filter(|(key, _)| same_name(key, "moves")));
        let moves = spelling(&keys, "moves")?;
        let lines = keys.get_mut(&moves)?.as_array_mut()?;
        if let Some(first_bad) = lines.iter().position(|line| !line.is_string()) {
            lines.truncate(first_bad);
        }
        keys.retain(|key, _| !same_name(key, "pending"));
        Some(Self::from_value(keys.into()).ok()?.with_exact(document.exact))
    }

    fn with_exact(mut self, exact: Vec<(String, String)>) -> Self {
        let with_value = |(key, text)| {
            let value = self.extra.get(&key)?.clone();
            Some((key, (value, text)))
        };
        self.as_typed.exact =
            exact.into_iter().filter_map(with_value).collect::<super::Exact>().into();
        self
    }
}

fn required(keys: &mut Keys, key: &str) -> Result<Value, RecordError> {
    let value = spelling(keys, key).and_then(|typed| keys.shift_remove(&typed));
    value
        .filter(|value| !value.is_null())
        .ok_or_else(|| RecordError::new(tr!("The file is not a record: it lacks \"{key}\"", key)))
}

/// Takes a key in any spelling. One that is spelt otherwise and does not fit stays an unknown key,
/// since old saves carry such keys along.
fn optional<T>(
    keys: &mut Keys,
    key: &str,
    warnings: &mut Vec<String>,
    read: impl FnOnce(&Value, &mut Vec<String>) -> Result<T, String>,
) -> Result<Option<T>, RecordError> {
    let Some(typed) = spelling(keys, key) else { return Ok(None) };
    let value = Some(&keys[&typed]).filter(|value| !value.is_null());
    match value.map(|value| read(value, warnings)).transpose() {
        Ok(found) => {
            keys.shift_remove(&typed);
            Ok(found)
        }
        Err(cause) if typed == key => Err(RecordError::new(cause)),
        Err(cause) => {
            warnings.push(cause);
            Ok(None)
        }
    }
}

/// Takes a key that older records were free to use for their own ends, if it has the right shape.
fn if_it_fits<T: DeserializeOwned>(keys: &mut Keys, key: &str, parts: &[&str]) -> Option<T> {
    let typed = spelling(keys, key)?;
    let mut value = keys[&typed].clone();
    respell(&mut value, parts);
    let found = serde_json::from_value(value).ok()?;
    keys.shift_remove(&typed);
    Some(found)
}

fn stands_before(keys: &Keys, loosely: &str, exactly: &str) -> bool {
    let first = keys.keys().position(|key| same_name(key, loosely));
    let second = keys.keys().position(|key| key == exactly);
    first.zip(second).is_some_and(|(first, second)| first < second)
}

fn must_be(key: &str, shape: &str, found: &Value) -> String {
    tr!("\"{key}\" must be {shape}, not {found}", key, shape, found = describe(found))
}

fn check_format(value: &Value) -> Result<(), String> {
    match value.as_u64() {
        None => Err(must_be("format", tr!("a whole number"), value)),
        Some(0) => Err(tr!("There is no format 0: formats count from 1").into()),
        Some(1..=Record::FORMAT) => Ok(()),
        Some(format) => Err(tr!(
            "The record is in format {format}, newer than this program knows ({newest}). Update \
             Parlour to open it",
            format,
            newest = Record::FORMAT
        )),
    }
}

fn setup(mut value: Value) -> Result<Keys, String> {
    if value.is_object() {
        respell(&mut value, &["game", "players"]);
    }
    let Value::Object(setup) = value else {
        return Err(must_be("setup", tr!("an object with \"game\" and \"players\""), &value));
    };
    if !setup.get("game").is_some_and(Value::is_string) {
        return Err(tr!("The setup lacks \"game\", the game's id").into());
    }
    Ok(setup)
}

fn moves(value: Value) -> Result<Vec<String>, RecordError> {
    let Value::Array(lines) = value else {
        return Err(RecordError::new(must_be("moves", tr!("a list of moves"), &value)));
    };
    let line = |(line, number)| match line {
        Value::String(line) => Ok(line),
        _ => Err(RecordError {
            move_number: Some(number),
            ..RecordError::new(tr!("A move must be text in quotes"))
        }),
    };
    lines.into_iter().zip(1..).map(line).collect()
}

fn seed(value: &Value) -> Result<u64, String> {
    let shape = tr!("a whole number from {min} to {max}", min = 0, max = u64::MAX);
    value.as_u64().ok_or_else(|| must_be("seed", &shape, value))
}

fn pending(value: &Value) -> Result<String, String> {
    value
        .as_str()
        .map(str::to_owned)
        .ok_or_else(|| must_be("pending", tr!("a move in quotes"), value))
}

fn seats(
    value: &Value,
    players: Option<u64>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Player>, String> {
    let shape = tr!("a list of names and bots");
    let seats = value.as_array().ok_or_else(|| must_be("seats", shape, value))?;
    // An impossible player count is the setup's fault.
    if let Some(players) = players.filter(|&players| (2..seats.len() as u64).contains(&players)) {
        return Err(trn!(
            "\"seats\" lists {seats} seats for {n} player",
            "\"seats\" lists {seats} seats for {n} players",
            n = players,
            seats = seats.len()
        ));
    }
    let read = |(value, number): (&Value, usize)| {
        let (player, unknown) = seat(value.clone()).map_err(|cause| {
            tr!("\"seats\" must be {shape}. Seat {number}: {cause}", shape, number, cause)
        })?;
        warnings.extend(unknown.map(|key| {
            tr!(
                "{key} has no effect in seat {number}: a seat has \"name\" and \"bot\"",
                key = quote(&key),
                number
            )
        }));
        Ok(player)
    };
    seats.iter().zip(1..).map(read).collect()
}

/// A seat, and the first key in it that means nothing.
fn seat(mut value: Value) -> Result<(Player, Option<String>), String> {
    respell(&mut value, &["name", "bot", "program"]);
    let mut keys = match value {
        Value::Object(keys) => keys,
        Value::String(name) => return Ok((Player::new(name, None), None)),
        other => return Err(tr!("It cannot be {found}", found = describe(&other))),
    };
    let name = match keys.shift_remove("name").unwrap_or_default() {
        Value::Null => String::new(),
        Value::String(name) => name,
        other => return Err(must_be("name", tr!("text in quotes"), &other)),
    };
    let bot = match keys.shift_remove("bot").unwrap_or_default() {
        Value::Null | Value::Bool(false) => None,
        Value::String(bot) => Some(bot.parse()?),
        other => return Err(must_be("bot", tr!("a bot's name, such as \"easy\""), &other)),
    };
    // In any other shape, such as a command, it is a key that means nothing.
    let program = bot.is_some() && keys.get("program") == Some(&Value::Bool(true));
    keys.retain(|key, _| !(program && key == "program"));
    Ok((Player { name, bot, program }, keys.into_iter().next().map(|(key, _)| key)))
}

fn shuffles(value: &Value) -> Result<Shuffles, String> {
    let example = r#"{"order": ["2 1"]}"#;
    let shape = tr!("a list of outcomes for each pile, such as {example}", example);
    let piles = value.as_object().ok_or_else(|| must_be("shuffles", &shape, value))?;
    let pile = |(pile, outcomes): (&String, &Value)| {
        let outcomes = serde_json::from_value(outcomes.clone()).map_err(|_| {
            tr!(
                "\"shuffles\" must be {shape}. {pile} is not a list of texts in quotes",
                shape,
                pile = quote(pile)
            )
        })?;
        Ok((pile.clone(), outcomes))
    };
    piles.iter().map(pile).collect()
}

fn tidy_hints(keys: &mut Keys, warnings: &mut Vec<String>) {
    let Some(typed) = spelling(keys, "hints") else { return };
    let value = &mut keys[&typed];
    if !value.is_boolean() && !value.is_null() {
        let fault = must_be("hints", tr!("true or false"), value);
        let word = value.as_str().map_or_else(|| value.to_string(), str::to_lowercase);
        let meant = match word.trim() {
            "true" | "yes" | "on" | "1" => true,
            "false" | "no" | "off" | "0" => false,
            _ => return warnings.push(tr!("{fault}. Hints stay on", fault)),
        };
        warnings.push(tr!("{fault}. It is read as {meant}", fault, meant));
        *value = meant.into();
    }
    rename(keys, &typed, "hints");
}

/// As with the other keys, one that is spelt otherwise counts only if it fits.
fn tidy_lesson(keys: &mut Keys, mut moves: usize) {
    if let Some(typed) = spelling(keys, lesson::PLACE) {
        let mut place = keys[&typed].clone();
        lesson::respell_place(&mut place);
        if let Ok(length) = lesson::script_length(&place) {
            moves = length;
            keys[&typed] = place;
            rename(keys, &typed, lesson::PLACE);
        }
    }
    if let Some(typed) = spelling(keys, lesson::PAGES) {
        let mut pages = keys[&typed].clone();
        lesson::respell_pages(&mut pages);
        if typed == lesson::PAGES || lesson::check_pages(&pages, moves).is_ok() {
            keys[&typed] = pages;
            rename(keys, &typed, lesson::PAGES);
        }
    }
}
