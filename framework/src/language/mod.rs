//! Text in the reader's language, from gettext catalogues.
//!
//! Write English in [`tr!`](crate::tr) where you would have used `format!`. It stays English until
//! a program [speaks](Language::speak) a language that has a translation of it.

mod catalogue;
mod grammar;
mod macros;
mod passages;
mod phrase;
mod plural;

use std::cell::Cell;
use std::fmt::{self, Display, Write};
use std::marker::PhantomData;

pub use catalogue::CatalogueError;
use catalogue::Translation;
#[doc(hidden)]
pub use catalogue::read_po;
pub(crate) use grammar::first_letter;
pub use grammar::{all_of, any_of, clauses, decimal, in_turn, listed, sentences, uncapitalised};
pub use passages::document;
#[doc(hidden)]
pub use passages::passages;
pub use phrase::Phrase;

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language, with its translations.
#[derive(Clone, Copy, Default)]
pub struct Language(Option<&'static Translation>);

impl Language {
    /// The language of the source, which every thread speaks at first.
    pub const ENGLISH: Self = Self(None);

    /// A language from PO files, each after the name of the crate that it translates. Its memory is
    /// never freed, so load each language once.
    ///
    /// # Errors
    /// If a file is not a catalogue.
    pub fn load<'a>(
        code: &str,
        catalogues: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, CatalogueError> {
        Ok(Self(Some(Box::leak(Box::new(Translation::read(code, catalogues)?)))))
    }

    /// What this thread speaks now.
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Makes this thread speak it, until the result is dropped.
    #[must_use]
    pub fn speak(self) -> Speaking {
        Speaking { before: SPOKEN.replace(self), on_one_thread: PhantomData }
    }

    /// Its code, such as "nl".
    pub fn code(self) -> &'static str {
        self.0.map_or("en", |translation| &translation.code)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// While this is kept, its thread [speaks](Language::speak) a language.
pub struct Speaking {
    before: Language,
    on_one_thread: PhantomData<*const ()>,
}

impl Drop for Speaking {
    fn drop(&mut self) {
        SPOKEN.set(self.before);
    }
}

/// The translation of text that was [marked](crate::marked) elsewhere, or else the text.
pub fn translated(text: &str) -> &str {
    find(None, "", text, 1).unwrap_or(text)
}

fn find(domain: Option<&str>, context: &str, text: &str, count: u64) -> Option<&'static str> {
    SPOKEN.get().0?.find(domain, context, text, count)
}

#[doc(hidden)]
pub fn message(domain: &str, context: &str, text: &'static str) -> &'static str {
    find(Some(domain), context, text, 1).unwrap_or(text)
}

#[doc(hidden)]
pub fn counted(domain: &str, one: &'static str, other: &'static str, count: i64) -> &'static str {
    let count = count.unsigned_abs();
    find(Some(domain), "", one, count).unwrap_or(if count == 1 { one } else { other })
}

/// The text with each `{name}` replaced by that part. What a part holds is never read as a name.
#[doc(hidden)]
pub fn fill(text: &str, parts: &[(&str, &dyn Display)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let named = piece.split_once('}').and_then(|(name, rest)| {
            parts.iter().find(|(own, _)| *own == name).map(|(_, part)| (part, rest))
        });
        let _ = match named {
            Some((part, rest)) => write!(filled, "{part}{rest}"),
            None => write!(filled, "{{{piece}"),
        };
    }
    filled
}
