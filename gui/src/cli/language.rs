//! `--lang`, for the commands that print what a player reads.

use parlour_framework::language::{Speaking, any_of};
use parlour_framework::text::quote;

use super::output::{Fault, Outcome};
use crate::languages::Languages;

#[derive(clap::Args, Default)]
pub struct Lang {
    /// Write sentences in this language, such as ja or nl. Notation and JSON keys stay as they are
    #[arg(long, value_name = "CODE", default_value = "en")]
    lang: String,
}

impl Lang {
    pub fn speak(&self, languages: &Languages) -> Outcome<Speaking> {
        let code = languages.suiting(&self.lang).ok_or_else(|| {
            let codes = any_of(languages.all().into_iter().map(|(code, _)| code));
            Fault::usage(format!("--lang must be {codes}, not {}", quote(&self.lang)))
        })?;
        Ok(languages.load(code).map_err(Fault::failed)?.speak())
    }
}
