//! The kit's warnings: what is probably a mistake, though a correct game could do it on purpose.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::secrets::viewers;
use crate::bots::{RandomBot, Stop, pick, whole_move};
use crate::{Game, Random, Seat, Silent};

/// How many samples the true state is compared with.
const SAMPLES: usize = 64;
/// How many states of its games a run compares.
const STATES: usize = 40;
/// How many sealed choices it makes up and compares, and how many of them at one decision.
const CHOICES: usize = 96;
const CHOICES_AT_ONCE: usize = 8;

/// What has been gathered over all the games of a run.
pub(super) struct Doubts {
    /// A generator of their own, so that looking for warnings changes none of the games.
    random: Random,
    states: usize,
    choices: usize,
    /// For each field, how many of its values were the true state's alone, and how many one sample's.
    unmatched: BTreeMap<String, [usize; 2]>,
    /// For each number that is no rule, or for none, the first refusal that cited it.
    citations: BTreeMap<Option<String>, String>,
}

impl Doubts {
    pub fn new(random: Random) -> Self {
        Self {
            random,
            states: 0,
            choices: 0,
            unmatched: BTreeMap::new(),
            citations: BTreeMap::new(),
        }
    }

    /// Looks the refusal's rule up in the game's written rules, if it has any.
    pub fn check_citation<G: Game>(&mut self, rule: Option<&str>, sentence: &str) {
        let rules = G::INFO.docs.rules;
        if rules.is_empty() {
            return;
        }
        let brackets = || Some(sentence.strip_suffix(')')?.rsplit_once('(')?.1);
        let stray = match rule.or_else(brackets) {
            Some(cited) => match cited.split(", ").find(|number| !has_rule(rules, number)) {
                Some(number) => Some(number.to_owned()),
                None => return,
            },
            None => None,
        };
        self.citations.entry(stray).or_insert_with(|| sentence.to_owned());
    }

    /// Compares a state that random play has led to with the samples of one of its views.
    pub fn check_state<G: Game>(&mut self, state: &G) {
        if self.states < STATES {
            self.states += 1;
            self.compare(state);
        }
    }

    /// A game may have few sealed choices, so the seat makes its choice in several sampled worlds.
    pub fn check_sealed<G: Game>(&mut self, state: &G, seat: Seat) {
        if state.deciding().len() < 2 {
            return;
        }
        for _ in 0..CHOICES_AT_ONCE.min(CHOICES - self.choices) {
            self.choices += 1;
            let mut world = G::sample(&state.view(None), &mut self.random);
            let made = whole_move(&world, seat, &mut RandomBot, &mut self.random, &Stop::default());
            for step in made.unwrap_or_default() {
                world.apply(seat, step, &mut Silent(&mut self.random));
            }
            self.compare(&world);
        }
    }

    /// After random play the true state is just one more sample, so it should have values that no
    /// sample has about as often as a sample does. That is counted for each field by itself.
    fn compare<G: Game>(&mut self, state: &G) {
        let view = state.view(pick(&viewers(state), &mut self.random));
        let samples = (0..SAMPLES).map(|_| G::sample(&view, &mut self.random));
        // For each value in its place: its field, and the only state to have it, if just one does.
        let mut owners: HashMap<u64, (String, Option<usize>)> = HashMap::new();
        for (number, world) in std::iter::once(state.clone()).chain(samples).enumerate() {
            each_value(&format!("{world:?}"), |fields, value| {
                owners
                    .entry(value)
                    .and_modify(|(_, owner)| *owner = owner.filter(|&owner| owner == number))
                    .or_insert_with(|| (field_name(fields), Some(number)));
            });
        }
        for (field, owner) in owners.into_values() {
            if let Some(number) = owner {
                self.unmatched.entry(field).or_default()[usize::from(number > 0)] += 1;
            }
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        let citations = self.citations.iter().map(|(number, sentence)| match number {
            Some(number) => {
                format!("The refusal \"{sentence}\" cites {number}, but no rule starts with **{number}**")
            }
            None => format!("The refusal \"{sentence}\" cites no rule"),
        });
        let fields = self.unmatched.iter().filter_map(|(field, &[truth, samples])| {
            let expected = samples as f64 / SAMPLES as f64;
            (truth as f64 > 2.5 * expected + 6.0).then(|| {
                format!(
                    "Samples of `{field}` are not like the real thing: {truth} true values came up in none of {SAMPLES} samples, where about {expected:.0} would by chance. See that Game::sample shuffles it, or picks it at random"
                )
            })
        });
        citations.chain(fields).collect()
    }
}

/// Whether a paragraph in bold or a heading starts with that number.
fn has_rule(rules: &str, number: &str) -> bool {
    rules.lines().any(|line| {
        let line = line.trim_start_matches([' ', '-', '|']);
        let opening = line.trim_start_matches(['*', '#', ' ']);
        let word = opening.split([' ', '*']).next().unwrap_or_default();
        opening != line && word.trim_end_matches('.') == number
    })
}

/// The name, if it has one, and the position of an item within its brackets.
type Field<'a> = (&'a str, usize);

fn field_name(fields: &[Field<'_>]) -> String {
    let names = fields.iter().map(|&(name, _)| name).filter(|name| !name.is_empty());
    match crate::text::join(names, ".") {
        name if name.is_empty() => "the state".to_owned(),
        name => name,
    }
}

/// Walks a `Debug` text, and gives each value's place and a hash of the two together.
fn each_value<'a>(text: &'a str, mut found: impl FnMut(&[Field<'a>], u64)) {
    const MARKS: [char; 8] = ['{', '[', '(', ')', ']', '}', ',', ':'];
    let mut fields = vec![("", 0)];
    for piece in text.split_inclusive(MARKS) {
        let (word, mark) = (piece.trim_end_matches(MARKS).trim(), piece.chars().next_back());
        if mark != Some(':') && !word.is_empty() {
            let mut hasher = DefaultHasher::new();
            (&fields, word).hash(&mut hasher);
            found(&fields, hasher.finish());
        }
        match (mark, fields.last_mut()) {
            (Some(':'), Some(field)) => field.0 = word,
            (Some(','), Some(field)) => *field = ("", field.1 + 1),
            (Some('{' | '[' | '('), _) => fields.push(("", 0)),
            _ => drop(fields.pop()),
        }
    }
}
