//! TOML as people type it: values that know their line, read in any letter case.

use std::fmt::Display;

use parlour_framework::language::all_of;
use parlour_framework::text::quote;
use parlour_framework::tr;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::partial::PartialMap;
use super::spelling::{composed, word};

/// Why a map was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("Line {line} of the map: {cause}", line = .line, cause = .cause))]
#[non_exhaustive]
pub struct MapError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

/// The text with one kind of line end, and without marks that editors add unseen or the fence
/// that comes with copying from a page. Every line keeps its number.
pub(super) fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let unseen = |letter: &char| matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}');
    let plain = |letter: char| match letter {
        '\u{2212}' => '-',
        '\n' => '\n',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    let text: String = text.chars().filter(|letter| !unseen(letter)).map(plain).collect();
    let lines = text.split('\n').map(|line| if line.trim().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// The text without a word processor's quotes and dashes.
pub(super) fn straighten(text: &str) -> String {
    text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'").replace('–', "-")
}

/// The document's top table.
pub(super) fn parse(text: &str) -> Result<Spanned<DeValue<'_>>, MapError> {
    let (table, errors) = DeTable::parse_recoverable(text);
    // The parser reports punctuation before values, so its first error need not be the file's.
    let start = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
    match errors.iter().min_by_key(|error| start(error)) {
        Some(error) => Err(syntax_error(text, start(error), error.message())),
        None => Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner()))),
    }
}

fn syntax_error(text: &str, offset: usize, message: &str) -> MapError {
    let lines: Vec<&str> = text.split('\n').map(str::trim).collect();
    let mut line = line_at(text, offset);
    let mut cause = message;
    let has_content = |typed: &&str| !typed.is_empty() && !typed.starts_with('#');
    // What a line lacks at its end is noticed only on the next, which is then sound by itself.
    if let Some(before) = lines[..line - 1].iter().rposition(has_content)
        && is_sound(lines[line - 1])
        && DeTable::parse(&lines[..line - 1].join("\n")).is_err()
    {
        (line, cause) =
            (before + 1, tr!("a comma or a closing bracket is missing here or just after"));
    }
    let typed = lines[line - 1];
    let unquoted = typed.split(['"', '\'']).step_by(2).collect::<String>();
    let code = unquoted.split('#').next().unwrap_or_default();
    if ["//", "/*", "--", "%"].iter().any(|mark| code.contains(mark)) || code.starts_with(';') {
        cause = tr!("a comment must begin with #");
    }
    let cause = tr!("this is not valid TOML ({cause}): {text}", cause, text = quote(typed));
    MapError { line, cause }
}

/// Whether the line could stand in a map's file: as it is, or opening, within or closing a list.
fn is_sound(line: &str) -> bool {
    let settings = [("", ""), ("", "]"), ("list = [", "]"), ("list = [", "")];
    settings.iter().any(|(open, close)| DeTable::parse(&format!("{open}{line}\n{close}")).is_ok())
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A value, with the key that it stands under.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    text: &'a str,
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn top(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { text, key: "the map", value }
    }

    pub fn line(self) -> usize {
        line_at(self.text, self.value.span().start)
    }

    pub fn fault(self, cause: impl Display) -> MapError {
        MapError { line: self.line(), cause: cause.to_string() }
    }

    pub fn must_be(self, what: impl Display) -> MapError {
        let typed = self.text.get(self.value.span()).unwrap_or_default().trim_matches(['"', '\'']);
        let (key, value) = (quote(self.key), quote(typed));
        self.fault(tr!("{key} must be {what}, not {value}", key, what, value))
    }

    /// Text that fits on a line of the table.
    pub fn name(self) -> Result<&'a str, MapError> {
        let name = match self.value.get_ref() {
            DeValue::String(text) => text.trim(),
            DeValue::Integer(number) => number.as_str(),
            _ => return Err(self.must_be(tr!("text in quotes"))),
        };
        let length = name.chars().count().min(composed(name).chars().count());
        let fits = length <= PartialMap::LONGEST_NAME && !name.contains(char::is_control);
        fits.then_some(name).ok_or_else(|| self.must_be(tr!("one line of at most 60 characters")))
    }

    /// A number, also in quotes with a decimal comma. "1,234" is refused, as it could mean two things.
    pub fn number(self) -> Result<f32, MapError> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str().parse().ok(),
            DeValue::Float(number) => number.as_str().parse().ok(),
            DeValue::String(text) => {
                let ambiguous =
                    text.trim().rsplit_once(',').is_some_and(|(_, tail)| tail.len() == 3);
                text.trim().replace(',', ".").parse().ok().filter(|_| !ambiguous)
            }
            _ => None,
        };
        let sensible = |number: &f32| number.abs() <= 1e6;
        number
            .filter(sensible)
            .ok_or_else(|| self.must_be(tr!("a number such as 12 or -3.5, of at most a million")))
    }

    /// The items of a list. A single value counts as a list of one.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    /// The entries of a table, in the order of the file.
    pub fn entries(self) -> Result<Vec<Self>, MapError> {
        let table = self.value.get_ref().as_table();
        let wanted = || tr!("keys and values in {braces}", braces = "{ }");
        let table = table.ok_or_else(|| self.must_be(wanted()))?;
        let entry = |(key, value): (&'a Spanned<_>, _)| {
            let key: &'a std::borrow::Cow<'a, str> = key.get_ref();
            Self { text: self.text, key, value }
        };
        let mut entries: Vec<Self> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.value.span().start);
        Ok(entries)
    }

    /// The values of a table's `keys`, in that order. Any other key but `note` is refused, so that a
    /// misspelt one is not passed over. `owner` reads as "a city".
    pub fn fields<const N: usize>(
        self,
        owner: &'static str,
        keys: [&'static str; N],
    ) -> Result<[Field<'a>; N], MapError> {
        let mut fields = keys.map(|key| Field { table: self, owner, key, given: None });
        for entry in self.entries()?.into_iter().filter(|entry| word(entry.key) != "note") {
            let Some(field) = fields.iter_mut().find(|field| field.key == word(entry.key)) else {
                let (key, keys) = (quote(entry.key), all_of(keys));
                let cause = tr!("{owner} has no key {key}. It has {keys}", owner, key, keys);
                return Err(entry.fault(cause));
            };
            if field.given.replace(entry).is_some() {
                return Err(entry.fault(tr!(
                    "{owner} has \"{key}\" twice",
                    owner,
                    key = field.key
                )));
            }
        }
        Ok(fields)
    }
}

/// A key of a table, which may be missing.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    table: Value<'a>,
    owner: &'static str,
    key: &'static str,
    pub given: Option<Value<'a>>,
}

impl<'a> Field<'a> {
    pub fn required(self) -> Result<Value<'a>, MapError> {
        let Self { table, owner, key, given } = self;
        given.ok_or_else(|| table.fault(tr!("{owner} needs \"{key}\"", owner, key)))
    }
}
