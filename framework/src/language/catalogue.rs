//! One language's PO files, read for looking up.

use std::collections::HashMap;

use polib::catalog::Catalog;

use super::plural;

/// Why a PO file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The catalogue of {domain} is faulty: {cause}")]
pub struct CatalogueError {
    domain: String,
    cause: String,
}

pub(super) struct Translation {
    pub code: String,
    domains: Vec<Domain>,
}

/// The messages of one crate.
struct Domain {
    name: String,
    /// The `plural` of the header `Plural-Forms`.
    formula: String,
    /// By their English.
    messages: HashMap<String, Vec<Sense>>,
}

struct Sense {
    context: String,
    forms: Vec<String>,
}

impl Translation {
    pub fn read<'a>(
        code: &str,
        catalogues: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, CatalogueError> {
        let domains = catalogues.into_iter().map(|(name, po)| Domain::read(name, po));
        Ok(Self { code: code.to_owned(), domains: domains.collect::<Result<_, _>>()? })
    }

    /// With no domain, the first that has the text answers.
    pub fn find(
        &self,
        domain: Option<&str>,
        context: &str,
        text: &str,
        count: u64,
    ) -> Option<&str> {
        let mut asked =
            self.domains.iter().filter(|own| domain.is_none_or(|name| own.name == name));
        asked.find_map(|domain| {
            let sense = domain.messages.get(text)?.iter().find(|sense| sense.context == context)?;
            let form =
                if sense.forms.len() > 1 { plural::form(&domain.formula, count)? } else { 0 };
            sense.forms.get(form).map(String::as_str).filter(|form| !form.is_empty())
        })
    }
}

impl Domain {
    fn read(name: &str, po: &str) -> Result<Self, CatalogueError> {
        let catalogue = read_po(name, po)?;
        let mut messages: HashMap<String, Vec<Sense>> = HashMap::new();
        for message in catalogue.messages().filter(|message| !message.is_fuzzy()) {
            let forms = match message.msgstr() {
                Ok(only) => vec![only.to_owned()],
                Err(_) => message.msgstr_plural().cloned().unwrap_or_default(),
            };
            let sense = Sense { context: message.msgctxt().unwrap_or_default().to_owned(), forms };
            messages.entry(message.msgid().to_owned()).or_default().push(sense);
        }
        Ok(Self { name: name.to_owned(), formula: catalogue.metadata.plural_rules.expr, messages })
    }
}

/// The PO file of that crate.
pub fn read_po(domain: &str, po: &str) -> Result<Catalog, CatalogueError> {
    let fault = |cause: String| CatalogueError { domain: domain.to_owned(), cause };
    // polib takes a line's first and last bytes for its quotes unseen, and panics on a bare `#` or
    // a quote that comes first.
    let (mut clean, mut has_begun) = (String::new(), false);
    for (line, number) in po.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
        has_begun |= line.starts_with("msg");
        let quoted = match line.split_once(' ') {
            Some((_, quoted)) if line.starts_with("msg") => quoted,
            _ => line,
        };
        let is_quoted = quoted.strip_prefix('"').is_some_and(|rest| rest.ends_with('"'));
        if !(line.is_empty() || line.starts_with('#') || (is_quoted && has_begun)) {
            return Err(fault(format!(
                "line {number} needs a keyword, and text in straight quotes"
            )));
        }
        if line != "#" {
            clean.extend([line, "\n"]);
        }
    }
    let catalogue = polib::po_file::parse_from_reader(clean.as_bytes())
        .map_err(|error| fault(error.to_string()))?;
    let rules = &catalogue.metadata.plural_rules;
    let has_form = |count| plural::form(&rules.expr, count).is_some_and(|at| at < rules.nplurals);
    if !(0..=200).all(has_form) {
        return Err(fault("its Plural-Forms does not give each number one of its forms".into()));
    }
    Ok(catalogue)
}
