//! Finding passages by their words in any form, the best first.

use parlour_framework::language::Language;
use rust_stemmers::{Algorithm, Stemmer};

/// Endings of common verbs that no stemmer knows, each with the plain form: "overbuilt" ends in one.
const IRREGULAR: [(&str, &str); 12] = [
    ("bought", "buy"),
    ("built", "build"),
    ("chosen", "choose"),
    ("dealt", "deal"),
    ("drawn", "draw"),
    ("held", "hold"),
    ("laid", "lay"),
    ("lost", "lose"),
    ("paid", "pay"),
    ("sold", "sell"),
    ("spent", "spend"),
    ("taken", "take"),
];

/// Japanese has no spaces, but its words mostly end where the script changes.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Spaced,
    Kanji,
    Katakana,
    Hiragana,
}

impl Script {
    fn of(letter: char) -> Self {
        match letter {
            '\u{3040}'..='\u{309f}' => Self::Hiragana,
            '\u{30a0}'..='\u{30ff}' => Self::Katakana,
            '々' | '\u{3400}'..='\u{9fff}' => Self::Kanji,
            _ => Self::Spaced,
        }
    }
}

struct Word {
    /// In lower case.
    text: String,
    stem: String,
    script: Script,
    /// Whether it is also sought inside longer words, as in a compound.
    is_part: bool,
}

impl Word {
    fn new(letters: &[char]) -> Self {
        let text = letters.iter().collect::<String>().to_lowercase();
        let script = letters.first().map_or(Script::Spaced, |&first| Script::of(first));
        let language = Language::spoken();
        let stem = match language.code() {
            "nl" => Stemmer::create(Algorithm::Dutch).stem(&text).into_owned(),
            _ => {
                let plain = IRREGULAR.iter().find_map(|(ending, plain)| {
                    Some(format!("{}{plain}", text.strip_suffix(ending)?))
                });
                Stemmer::create(Algorithm::English)
                    .stem(plain.as_ref().unwrap_or(&text))
                    .into_owned()
            }
        };
        let is_long = stem.len() >= 4 && stem.chars().all(char::is_alphabetic);
        let is_part = script != Script::Spaced || (language != Language::ENGLISH && is_long);
        Self { text, stem, script, is_part }
    }

    /// Whether it is a form of the sought word, or could be once that is typed in full.
    fn answers(&self, sought: &Self) -> bool {
        self.stem == sought.stem
            || self.text.starts_with(&sought.text)
            || (sought.is_part && self.stem.contains(&sought.stem))
    }
}

/// The text's words. A rule's number, such as B8.13, is one.
fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for piece in text.split(|letter: char| !letter.is_alphanumeric() && letter != '.') {
        let letters: Vec<char> = piece.trim_matches('.').chars().collect();
        words.extend(letters.chunk_by(|&a, &b| Script::of(a) == Script::of(b)).map(Word::new));
    }
    words
}

/// The words of a query. Hiragana beside other words are endings and particles, and a long run of
/// kanji may be several words, so it is sought in pairs.
fn sought(query: &str) -> Vec<Word> {
    let all = words(query);
    let has_others = all.iter().any(|word| word.script != Script::Hiragana);
    let mut sought = Vec::new();
    for word in all {
        let letters: Vec<char> = word.text.chars().collect();
        match word.script {
            Script::Hiragana if has_others => {}
            Script::Kanji if letters.len() > 2 => sought.extend(letters.windows(2).map(Word::new)),
            _ => sought.push(word),
        }
    }
    sought
}

/// A passage that was found.
pub(super) struct Found {
    /// Its position among all passages.
    pub at: usize,
    /// Its words that answer the query, in lower case.
    pub words: Vec<String>,
}

pub(super) struct Index(Vec<Vec<Word>>);

impl Index {
    pub fn new(passages: impl Iterator<Item = String>) -> Self {
        Self(passages.map(|passage| words(&passage)).collect())
    }

    /// The passages that hold more than half of the query's words, ranked by Okapi BM25: rare words
    /// count for more, and so do repeated words and short passages.
    pub fn search(&self, query: &str) -> Vec<Found> {
        let sought = sought(query);
        let passages = self.0.len() as f32;
        let mean_length = self.0.iter().map(Vec::len).sum::<usize>() as f32 / passages;
        // For each passage, how many of the sought words it holds, and its score.
        let mut merits = vec![(0, 0.0_f32); self.0.len()];
        for word in &sought {
            let uses = |passage: &Vec<Word>| passage.iter().filter(|own| own.answers(word)).count();
            let counts: Vec<usize> = self.0.iter().map(uses).collect();
            let holders = counts.iter().filter(|&&count| count > 0).count() as f32;
            let rarity = ((passages + 1.0) / (holders + 0.5)).ln();
            for ((held, score), (count, passage)) in
                merits.iter_mut().zip(counts.into_iter().zip(&self.0))
            {
                let damping = 0.3 + 0.9 * passage.len() as f32 / mean_length;
                *held += usize::from(count > 0);
                *score += rarity * count as f32 / (count as f32 + damping);
            }
        }
        let mut ranked: Vec<usize> =
            (0..self.0.len()).filter(|&at| 2 * merits[at].0 > sought.len()).collect();
        ranked.sort_by(|&a, &b| merits[b].1.total_cmp(&merits[a].1));
        let found = |at: usize| {
            let answers =
                self.0[at].iter().filter(|own| sought.iter().any(|word| own.answers(word)));
            Found { at, words: answers.map(|word| word.text.clone()).collect() }
        };
        ranked.into_iter().map(found).collect()
    }
}
