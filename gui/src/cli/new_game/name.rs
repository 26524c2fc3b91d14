//! What a new game may be called.

use parlour_framework::text::quote;

const LONGEST: usize = 30;

/// Words that cannot name a crate: Rust's keywords and own crates, and Cargo's folders.
const RESERVED: &str = "abstract alloc as async await become box break build clippy const continue core \
    crate deps do dyn else enum examples extern false final fn for gen if impl in incremental let \
    loop macro match mod move mut override priv proc-macro pub ref return rustfmt self static std struct super \
    test trait true try type typeof unsafe unsized use virtual where while yield";

/// A name that will do as a game's id, its folder and its crate.
pub struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self, String> {
        let is_word = |word: &str| {
            !word.is_empty()
                && word.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9'))
        };
        let device = typed.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let fault = if !typed.starts_with(|first: char| first.is_ascii_lowercase())
            || !typed.split('-').all(is_word)
        {
            "It must begin with a letter, and be lower-case letters and digits in words joined by \"-\", such as gin-rummy".into()
        } else if typed.len() > LONGEST {
            format!("It is longer than {LONGEST} letters")
        } else if RESERVED.split(' ').any(|word| word == typed) {
            "Rust keeps that word for itself".into()
        } else if matches!(typed, "aux" | "con" | "nul" | "prn")
            || (matches!(device, "com" | "lpt") && typed.len() == 4)
        {
            "Windows cannot have a folder of that name".into()
        } else {
            return Ok(Self(typed.to_owned()));
        };
        Err(format!("{} cannot name a game. {fault}", quote(typed)))
    }

    /// As in `gin-rummy`.
    pub fn id(&self) -> &str {
        &self.0
    }

    /// As in `gin_rummy`.
    pub fn crate_name(&self) -> String {
        self.0.replace('-', "_")
    }

    /// Puts the name into a template.
    pub fn fill(&self, template: &str) -> String {
        let words = self.0.split('-').map(|word| word[..1].to_uppercase() + &word[1..]);
        template
            .replace("{{id}}", self.id())
            .replace("{{crate}}", &self.crate_name())
            .replace("{{title}}", &parlour_framework::text::join(words, " "))
    }
}
