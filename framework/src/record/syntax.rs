//! JSON as people and word processors write it.
//!
//! Beyond strict JSON it takes comments, a comma before a closing bracket, any kind of quotation
//! mark or space, keys without quotes, and `True`. No JSON library takes curly quotes, keeps a
//! number's spelling, or names a fault in a player's words.

use serde_json::{Map, Number, Value};

use crate::text::quote;
use crate::tr;

const DEEPEST: usize = 128;
const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '‟', '«', '»', '″', '＂'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚', '‛'];

/// All that could be read of a text.
pub(super) struct Document {
    /// After a fault, a list or object holds the parts that were whole before it.
    pub value: Value,
    /// For each outermost key that holds a number which a [`Value`] would write otherwise, such as
    /// `1.10`, its value as strict JSON with every number as it was.
    pub exact: Vec<(String, String)>,
    /// The outermost key in whose value the fault lies, and what was whole of that value.
    pub damaged: Option<(String, Value)>,
    pub fault: Option<String>,
}

pub(super) fn parse(text: &str) -> Document {
    let document = Document { value: Value::Null, exact: Vec::new(), damaged: None, fault: None };
    let mut parser = Parser { text, rest: text, strict: String::new(), respelt: false, document };
    let mut value = Value::Null;
    let fault = parser.value(&mut value, 0).and_then(|()| parser.end()).err();
    Document { value, fault, ..parser.document }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    /// The value of the present outermost key so far, as strict JSON.
    strict: String,
    /// Whether it has a number that would be written otherwise.
    respelt: bool,
    document: Document,
}

type Parsed<T = ()> = Result<T, String>;

impl<'a> Parser<'a> {
    fn value(&mut self, into: &mut Value, depth: usize) -> Parsed {
        *into = match self.peek()? {
            '{' | '[' if depth + 1 >= DEEPEST => {
                return Err(self.fault(tr!("Its brackets are nested too deeply")));
            }
            '{' => return self.object(into, depth),
            '[' => return self.list(into, depth),
            letter if is_quote(letter) => self.string()?.into(),
            _ => self.bare_value()?,
        };
        Ok(())
    }

    fn list(&mut self, into: &mut Value, depth: usize) -> Parsed {
        let mut items = Vec::new();
        let outcome = self.parts('[', ']', |parser| {
            let mut item = Value::Null;
            parser.value(&mut item, depth + 1)?;
            items.push(item);
            Ok(())
        });
        *into = items.into();
        outcome
    }

    fn object(&mut self, into: &mut Value, depth: usize) -> Parsed {
        let mut keys = Map::new();
        let outcome = self.parts('{', '}', |parser| {
            let key = parser.key(&keys)?;
            let mut value = Value::Null;
            if depth == 0 {
                parser.outermost_value(&key, &mut value)?;
            } else {
                parser.value(&mut value, depth + 1)?;
            }
            keys.insert(key, value);
            Ok(())
        });
        *into = keys.into();
        outcome
    }

    fn outermost_value(&mut self, key: &str, into: &mut Value) -> Parsed {
        self.strict.clear();
        self.respelt = false;
        let outcome = self.value(into, 1);
        if outcome.is_err() {
            self.document.damaged = Some((key.to_owned(), into.take()));
        } else if self.respelt {
            self.document.exact.push((key.to_owned(), self.strict.clone()));
        }
        outcome
    }

    /// Reads brackets, and each `part` between their commas.
    fn parts(
        &mut self,
        open: char,
        close: char,
        mut part: impl FnMut(&mut Self) -> Parsed,
    ) -> Parsed {
        self.take(open);
        while self.peek()? != close {
            part(self)?;
            match self.peek()? {
                ',' => self.take(','),
                letter if letter == close => {}
                ']' | '}' => {
                    return Err(
                        self.fault(&tr!("A {bracket} is missing before this", bracket = close))
                    );
                }
                ':' if close == ']' => {
                    return Err(
                        self.fault(tr!("A list holds no keys, so a ] is missing before this"))
                    );
                }
                _ => {
                    return Err(self.fault(&tr!(
                        "A comma or a {bracket} is missing before this",
                        bracket = close
                    )));
                }
            }
        }
        if self.strict.ends_with(',') {
            self.strict.pop();
        }
        self.take(close);
        Ok(())
    }

    /// A key and its colon.
    fn key(&mut self, earlier: &Map<String, Value>) -> Parsed<String> {
        let first = self.peek()?;
        let start = self.rest;
        let key = if is_quote(first) {
            self.string()?
        } else if first.is_alphabetic() {
            let word = self.word()?;
            self.rest = &self.rest[word.len()..];
            self.strict += &Value::from(word).to_string();
            word.to_owned()
        } else {
            return Err(
                self.fault(&tr!("A key belongs here, not {found}", found = quote_letter(first)))
            );
        };
        if earlier.contains_key(&key) {
            self.rest = start;
            return Err(self.fault(&tr!("{key} is there twice", key = quote(&key))));
        }
        if self.peek()? != ':' {
            return Err(self.fault(&tr!("A colon is missing after {key}", key = quote(&key))));
        }
        self.take(':');
        Ok(key)
    }

    fn string(&mut self) -> Parsed<String> {
        let mut letters = self.rest.chars();
        let opening = letters.next().unwrap_or('"');
        let inside = letters.as_str();
        let Some((length, closing)) = closing_quote(opening, inside) else {
            if inside.contains('\n') {
                return Err(
                    self.fault(tr!("The quotes that open here are not closed on this line"))
                );
            }
            return Err(self.cut_off());
        };
        let text = unescape(&inside[..length]).map_err(|cause| self.fault(cause))?;
        self.rest = &inside[length + closing.len_utf8()..];
        self.strict += &Value::from(text.as_str()).to_string();
        Ok(text)
    }

    /// A number, `true`, `false` or `null`.
    fn bare_value(&mut self) -> Parsed<Value> {
        let word = self.word()?;
        let lower = word.to_lowercase();
        let value = match lower.as_str() {
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            "null" => Value::Null,
            _ => number(word).ok_or_else(|| self.not_a_value(word))?.into(),
        };
        self.respelt |= value.is_f64();
        self.strict += if value.is_number() { word } else { &lower };
        self.rest = &self.rest[word.len()..];
        Ok(value)
    }

    fn not_a_value(&self, word: &str) -> String {
        let first = self.rest.chars().next().unwrap_or_default();
        self.fault(&match first {
            ',' | ']' | '}' => {
                tr!("A value is missing before the {mark}", mark = quote_letter(first))
            }
            '0'..='9' | '+' | '-' | '.' | '–' | '−' => {
                tr!("{found} is not a plain number, such as 7 or -1.5", found = quote(word))
            }
            _ if first.is_alphabetic() => {
                tr!("The text {text} needs quotes round it", text = quote(word))
            }
            _ => tr!("A value belongs here, not {found}", found = quote_letter(first)),
        })
    }

    /// The text up to the next space or punctuation. A record cannot end in one.
    fn word(&self) -> Parsed<&'a str> {
        let ends = |letter| is_space(letter) || is_quote(letter) || ",:[]{}/#".contains(letter);
        match self.rest.find(ends) {
            Some(length) => Ok(&self.rest[..length]),
            None if self.text.contains(['{', '[']) => Err(self.cut_off()),
            None => Ok(self.rest),
        }
    }

    /// The next character that is neither a space nor in a comment.
    fn peek(&mut self) -> Parsed<char> {
        self.skip_spaces()?;
        self.rest.chars().next().ok_or_else(|| self.cut_off())
    }

    fn skip_spaces(&mut self) -> Parsed {
        loop {
            self.rest = self.rest.trim_start_matches(is_space);
            if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.rest = self.rest.trim_start_matches(|letter| !matches!(letter, '\n' | '\r'));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let unclosed =
                    || self.fault(tr!("The comment that opens here is not closed with */"));
                self.rest = comment.split_once("*/").ok_or_else(unclosed)?.1;
            } else {
                return Ok(());
            }
        }
    }

    /// Steps over a bracket, comma or colon that has been peeked at.
    fn take(&mut self, punctuation: char) {
        self.rest = &self.rest[1..];
        self.strict.push(punctuation);
    }

    fn end(&mut self) -> Parsed {
        self.skip_spaces()?;
        match self.rest {
            "" => Ok(()),
            _ => Err(self.fault(tr!("The record's brackets have closed, but more follows"))),
        }
    }

    fn fault(&self, cause: &str) -> String {
        let read = &self.text[..self.text.len() - self.rest.len()];
        tr!("The file is not valid JSON at {place}. {cause}", place = place_after(read), cause)
    }

    fn cut_off(&self) -> String {
        tr!(
            "The file is cut off at {place}, or lacks a closing bracket",
            place = place_after(self.text)
        )
    }
}

fn place_after(text: &str) -> String {
    let line = text.rsplit('\n').next().unwrap_or_default();
    let (line, column) = (1 + text.matches('\n').count(), 1 + line.chars().count());
    tr!("line {line}, column {column}", line, column)
}

fn quote_letter(letter: char) -> String {
    if letter.is_ascii_graphic() {
        quote(&letter.to_string())
    } else {
        format!("{} (U+{:04X})", quote(&letter.to_string()), u32::from(letter))
    }
}

/// Also what is invisible, and the end-of-file mark of DOS.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{1a}')
}

fn is_quote(letter: char) -> bool {
    DOUBLE_QUOTES.contains(&letter) || SINGLE_QUOTES.contains(&letter)
}

/// Where on this line the text ends, and with which mark. Any mark may also stand inside a text, so
/// it closes only if punctuation follows. Strict JSON is always read as such.
fn closing_quote(opening: char, inside: &str) -> Option<(usize, char)> {
    let family = if DOUBLE_QUOTES.contains(&opening) { DOUBLE_QUOTES } else { SINGLE_QUOTES };
    let punctuation_follows = |(at, mark): (usize, char)| {
        let next = inside[at + mark.len_utf8()..].trim_start_matches(is_space).chars().next();
        next.is_none_or(|next| ",:]}/#".contains(next))
    };
    // A word processor may have curled only the closing mark.
    let mut curled = None;
    let mut letters = inside.char_indices();
    while let Some(found @ (_, letter)) = letters.next() {
        match letter {
            '\n' => break,
            '\\' => drop(letters.next()),
            '"' if opening == '"' => {
                return if punctuation_follows(found) {
                    Some(found)
                } else {
                    curled.or(Some(found))
                };
            }
            _ if family.contains(&letter) && punctuation_follows(found) => {
                if opening != '"' {
                    return Some(found);
                }
                curled.get_or_insert(found);
            }
            _ => {}
        }
    }
    curled
}

fn unescape(inside: &str) -> Result<String, &'static str> {
    if inside.contains(|letter| letter < ' ' && letter != '\t') {
        return Err(tr!("The text that opens here is damaged: it holds a control character"));
    }
    let mut strict = String::from('"');
    let mut letters = inside.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => match letters.next() {
                Some(mark) if mark != '"' && is_quote(mark) => strict.push(mark),
                escaped => strict.extend(Some('\\').into_iter().chain(escaped)),
            },
            '"' => strict += "\\\"",
            '\t' => strict += "\\t",
            plain => strict.push(plain),
        }
    }
    serde_json::from_str(&(strict + "\""))
        .map_err(|_| tr!("A backslash in the text that opens here must be doubled"))
}

/// A number of any size. One beyond the range of `f64` stands as the largest that there is.
fn number(word: &str) -> Option<Number> {
    serde_json::from_str(word).ok().or_else(|| {
        serde_json::from_str::<serde::de::IgnoredAny>(word).ok()?;
        Number::from_f64(word.parse::<f64>().ok()?.clamp(f64::MIN, f64::MAX))
    })
}
