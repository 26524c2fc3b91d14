//! Bringing a catalogue up to date with the source.

use polib::catalog::Catalog;
use polib::message::{Message as Entry, MessageView};

use super::extract::{Message, Messages};

impl Message {
    pub fn entry_in<'a>(&self, catalogue: &'a Catalog) -> Option<&'a dyn MessageView> {
        let context = Some(self.context.as_str()).filter(|context| !context.is_empty());
        catalogue.find_message(context, &self.text, self.plural.as_deref())
    }
}

/// The source's messages in its order, each with what the translator had written.
pub fn updated(old: &Catalog, messages: &Messages) -> Catalog {
    let mut new = Catalog::new(old.metadata.clone());
    new.preheader.clone_from(&old.preheader);
    for message in &messages.0 {
        let known = message.entry_in(old);
        let mut entry = match &message.plural {
            Some(plural) => {
                let mut forms =
                    known.and_then(|it| it.msgstr_plural().ok()).cloned().unwrap_or_default();
                forms.resize(old.metadata.plural_rules.nplurals, String::new());
                let mut entry = Entry::build_plural();
                entry.with_msgid_plural(plural.clone()).with_msgstr_plural(forms);
                entry
            }
            None => {
                let mut entry = Entry::build_singular();
                entry.with_msgstr(known.and_then(|it| it.msgstr().ok()).unwrap_or("").to_owned());
                entry
            }
        };
        if let Some(known) = known {
            entry.with_translator_comments(known.translator_comments().to_owned());
            entry.with_flags(known.flags().clone());
        }
        entry.with_msgctxt(message.context.clone()).with_msgid(message.text.clone());
        new.append_or_update(entry.with_source(message.places.join("\n")).done());
    }
    new
}
