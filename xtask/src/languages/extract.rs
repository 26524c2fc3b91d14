//! Finding the English that is to be translated.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlour_framework::language::passages;
use proc_macro2::{TokenStream, TokenTree};

#[derive(Debug, Default, PartialEq)]
pub struct Message {
    pub context: String,
    pub text: String,
    pub plural: Option<String>,
    /// The files that use it.
    pub places: Vec<String>,
}

/// In the order in which they are first met.
#[derive(Default)]
pub struct Messages(pub Vec<Message>);

impl Messages {
    fn add(&mut self, place: &str, context: &str, text: &str, plural: Option<&str>) -> Result<()> {
        let known = self.0.iter().position(|own| own.context == context && own.text == text);
        let at = known.unwrap_or_else(|| {
            let (context, text, plural) = (context.into(), text.into(), plural.map(Into::into));
            self.0.push(Message { context, text, plural, places: Vec::new() });
            self.0.len() - 1
        });
        let message = &mut self.0[at];
        ensure!(message.plural.as_deref() == plural, "{text:?} has another plural elsewhere");
        if message.places.last().is_none_or(|last| last != place) {
            message.places.push(place.to_owned());
        }
        Ok(())
    }

    pub fn add_source(&mut self, place: &str, source: &str) -> Result<()> {
        self.add_tokens(place, source.parse().map_err(|error| anyhow!("{error}"))?)
    }

    fn add_tokens(&mut self, place: &str, tokens: TokenStream) -> Result<()> {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), TokenTree::Punct(sign)] = &tokens[..at]
                && sign.as_char() == '!'
            {
                self.add_call(place, &name.to_string(), group.stream())?;
            }
            self.add_tokens(place, group.stream())?;
        }
        Ok(())
    }

    fn add_call(&mut self, place: &str, name: &str, arguments: TokenStream) -> Result<()> {
        let literal = |token: TokenTree| syn::parse2::<syn::LitStr>(token.into()).ok();
        let texts = arguments.into_iter().step_by(2).map_while(literal);
        let texts: Vec<String> = texts.map(|text| text.value()).collect();
        let (context, text, plural) = match (name, texts.as_slice()) {
            ("tr" | "marked" | "phrase", [text]) => ("", text, None),
            ("trc", [context, text]) => (context.as_str(), text, None),
            ("trn", [one, other]) => ("", one, Some(other.as_str())),
            _ => return Ok(()),
        };
        for piece in [text, plural.unwrap_or_default()].iter().flat_map(|it| it.split('{').skip(1))
        {
            let name = piece.split_once('}').map_or("", |(name, _)| name);
            if syn::parse_str::<syn::Ident>(name).is_err() {
                bail!("{text:?} may have only plain names in braces");
            }
        }
        self.add(place, context, text, plural)
    }

    fn add_file(&mut self, place: &str, text: &str) -> Result<()> {
        if place.ends_with(".rs") {
            return self.add_source(place, text);
        }
        let found: Vec<String> = if place.ends_with(".md") {
            passages(text).into_iter().map(|(_, passage)| passage).collect()
        } else {
            let record: serde_json::Value = serde_json::from_str(text)?;
            let pages = record["lesson"].as_array().into_iter().flatten();
            pages.filter_map(|page| Some(page["text"].as_str()?.to_owned())).collect()
        };
        found.iter().try_for_each(|passage| self.add(place, "", passage, None))
    }
}

/// The messages of each crate, by its name.
pub fn crates(root: &Path) -> Result<BTreeMap<String, Messages>> {
    let mut folders = ["framework", "server", "gui"].map(|name| root.join(name)).to_vec();
    folders.extend(entries(&root.join("games"))?);
    let mut crates = BTreeMap::new();
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        let manifest = fs::read_to_string(folder.join("Cargo.toml"))?;
        let name = manifest.lines().find_map(|line| line.strip_prefix("name = "));
        let mut files = sources(&folder.join("src"))?;
        files.extend(["HOW_TO_PLAY.md", "guided-game.json", "RULES.md"].map(|it| folder.join(it)));
        let mut messages = Messages::default();
        for file in files.iter().filter(|file| file.is_file()) {
            let place = file.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            messages.add_file(&place, &fs::read_to_string(file)?).with_context(|| place.clone())?;
        }
        crates.insert(name.context("a crate has no name")?.replace('"', ""), messages);
    }
    Ok(crates)
}

fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in
        entries(folder)?.into_iter().filter(|path| path.file_stem() != Some("tests".as_ref()))
    {
        if path.is_dir() {
            found.extend(sources(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.push(path);
        }
    }
    Ok(found)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
