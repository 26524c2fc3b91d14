//! Why something is refused, with links to the rules.

use std::fmt;

use egui::{RichText, Ui};
use parlour_framework::{Game, tr};

use super::frame_notes::{Cited, FrameNotes};

/// One or more refusals.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reason(Vec<Cited>);

impl Reason {
    /// A sentence that cites no rule, whatever it holds.
    pub fn plain(sentence: impl Into<String>) -> Self {
        Self(vec![Cited { sentence: sentence.into(), rules: Vec::new() }])
    }

    pub fn citing(sentence: &str, rule: &str) -> Self {
        Self(vec![Cited { sentence: sentence.to_owned(), rules: vec![rule.to_owned()] }])
    }

    /// The rules' refusal, with the rule that the game gives for it.
    pub fn of<G: Game>(refusal: &G::Refusal) -> Self {
        Self::with_rule(&refusal.to_string(), G::rule(refusal))
    }

    /// The same, from a refusal's sentence and rule.
    pub fn with_rule(text: &str, rule: Option<&str>) -> Self {
        match rule {
            Some(rule) => Self::citing(text.trim_end_matches(&format!(" ({rule})")), rule),
            None => Self::read(text),
        }
    }

    /// Refusals that come only as text, one to a line, each with its rules in brackets at the end.
    pub fn read(text: &str) -> Self {
        let line = |line: &str| {
            citation(line).unwrap_or(Cited { sentence: line.to_owned(), rules: Vec::new() })
        };
        Self(text.lines().map(line).collect())
    }

    /// Adds the refusals of `other` that are new.
    pub fn add(&mut self, other: Self) {
        for cited in other.0 {
            if !self.0.contains(&cited) {
                self.0.push(cited);
            }
        }
    }

    /// Has the shell show it as a notice.
    pub fn report(self, ctx: &egui::Context) {
        FrameNotes::with(ctx, |notes| notes.refusals = self.0);
    }

    /// What has been reported since this was last asked.
    pub fn reported(ctx: &egui::Context) -> Option<Self> {
        let refusals = FrameNotes::with(ctx, |notes| std::mem::take(&mut notes.refusals));
        (!refusals.is_empty()).then_some(Self(refusals))
    }

    pub fn show(&self, ui: &mut Ui) {
        ui.vertical(|ui| {
            for Cited { sentence, rules } in &self.0 {
                let sentence = super::worded(ui.ctx(), sentence);
                // A wrapped row's first line would be as high as the buttons in it.
                let is_apart = super::Screen::of(ui.ctx()).finger_sized;
                if is_apart {
                    ui.label(&sentence);
                    if rules.is_empty() {
                        continue;
                    }
                }
                ui.horizontal_wrapped(|ui| {
                    if !is_apart {
                        ui.label(sentence);
                    }
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    for rule in rules {
                        if super::link(ui, RichText::new(tr!("Rule {rule}", rule)).underline())
                            .clicked()
                        {
                            FrameNotes::with(ui.ctx(), |notes| notes.rule = Some(rule.clone()));
                        }
                    }
                });
            }
        });
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, Cited { sentence, rules }) in self.0.iter().enumerate() {
            write!(f, "{}{sentence}", if at > 0 { "\n" } else { "" })?;
            if !rules.is_empty() {
                write!(f, " ({})", rules.join(", "))?;
            }
        }
        Ok(())
    }
}

fn citation(text: &str) -> Option<Cited> {
    let (sentence, numbers) = text.trim_end_matches('.').strip_suffix(')')?.rsplit_once('(')?;
    let rules: Vec<String> = numbers.split(',').map(|number| number.trim().to_owned()).collect();
    let is_number = |word: &String| {
        word.starts_with(|first: char| first.is_ascii_uppercase())
            && word.contains(|letter: char| letter.is_ascii_digit())
            && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '.')
    };
    rules.iter().all(is_number).then(|| Cited { sentence: sentence.trim_end().to_owned(), rules })
}

/// Refusals, one to a line. The rule that each cites, as in "(B8.7)", becomes a link to the rules.
pub fn cited(ui: &mut Ui, text: &str) {
    Reason::read(text).show(ui);
}
