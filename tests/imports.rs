//! Dependencies between the modules of `gui/src` point one way.
//!
//! A module depends on the one that defines what it names, whatever re-exports lie between. Circles
//! are sought among the files, and among the folders and files that stand side by side.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The parts of a path. A module's own path starts after `crate`.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each name that a `use` brings in stands for.
    imports: BTreeMap<String, Name>,
    /// Every path in the code, and in a `use` that is no re-export.
    mentions: Vec<Name>,
}

#[derive(Default)]
struct Crate(BTreeMap<Name, Module>);

impl Crate {
    fn read_folder(&mut self, folder: &Path, name: &[String]) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap().to_string_lossy();
            let own =
                if stem == "mod" || stem == "lib" { name.to_vec() } else { child(name, &stem) };
            if path.is_dir() {
                self.read_folder(&path, &own);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.read(&own, std::fs::read_to_string(&path).unwrap().parse().unwrap());
            }
        }
    }

    fn read(&mut self, name: &[String], code: TokenStream) {
        self.0.entry(name.to_vec()).or_default();
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let module = self.0.get_mut(name).unwrap();
            let before = |back: usize| at.checked_sub(back).map(|at| tokens[at].to_string());
            match &tokens[at..] {
                [word, TokenTree::Ident(inner), rest @ ..] if is(word, "mod") => {
                    if let Some(TokenTree::Group(body)) = rest.first() {
                        self.read(&child(name, &inner.to_string()), body.stream());
                    }
                    at += 3;
                }
                [word, next, ..] if is(word, "use") && !is(next, "<") => {
                    let length = tokens[at..].iter().position(|token| is(token, ";")).unwrap();
                    let exported =
                        [1, 2].into_iter().any(|back| before(back) == Some("pub".into()));
                    module.import(&[], &tokens[at + 1..at + length], exported);
                    at += length;
                }
                [TokenTree::Ident(_), ..] => {
                    let (path, length) = path_at(&tokens[at..]);
                    // A field or a method names no module.
                    if before(1).as_deref() != Some(".") || before(2).as_deref() == Some(".") {
                        module.mentions.push(path);
                    }
                    at += length;
                }
                _ => {
                    if let TokenTree::Group(group) = token {
                        self.read(name, group.stream());
                    }
                    at += 1;
                }
            }
        }
    }

    /// The module that defines what `path` names in `from`. For another crate's, it is the last
    /// module that was passed.
    fn home(&self, from: &[String], path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else { return from.to_vec() };
        let inner = child(from, first);
        match (first.as_str(), self.0[from].imports.get(first)) {
            ("crate", _) => self.home(&[], rest),
            ("super", _) => self.home(&from[..from.len() - 1], rest),
            ("self", _) => self.home(from, rest),
            // A function may be re-exported under the name of its module.
            (_, Some(full)) if rest.is_empty() && full.len() > 1 && full[0] == *first => {
                if self.0.contains_key(&inner) {
                    self.home(&inner, &full[1..])
                } else {
                    from.to_vec()
                }
            }
            _ if self.0.contains_key(&inner) => self.home(&inner, rest),
            (_, Some(full)) if full[0] != *first => self.home(from, &[full, rest].concat()),
            _ => from.to_vec(),
        }
    }

    fn dependencies(&self) -> BTreeSet<(Name, Name)> {
        let mut found = BTreeSet::new();
        for (name, module) in &self.0 {
            // A single word that no `use` explains is a variable, even if a module has its name.
            let is_path = |path: &&Name| path.len() > 1 || module.imports.contains_key(&path[0]);
            for path in module.mentions.iter().filter(is_path) {
                found.insert((name.clone(), self.home(name, path)));
            }
        }
        found.retain(|(from, to)| from != to && from.last().is_none_or(|last| last != "tests"));
        found
    }

    /// Each circle, as the dependencies that make it up.
    fn circles(&self) -> BTreeSet<String> {
        let files = self.dependencies();
        let side_by_side = files.iter().filter_map(|(from, to)| {
            let fork = from.iter().zip(to).position(|(from, to)| from != to)?;
            Some((from[..=fork].to_vec(), to[..=fork].to_vec()))
        });
        circles_in(&side_by_side.collect()).into_iter().chain(circles_in(&files)).collect()
    }
}

impl Module {
    /// Reads what follows `use`, or one part of it in braces.
    fn import(&mut self, prefix: &[String], tree: &[TokenTree], exported: bool) {
        let (path, length) = path_at(tree);
        let mut path = [prefix, &path].concat();
        if let Some(TokenTree::Group(group)) = tree.last()
            && group.delimiter() == Delimiter::Brace
        {
            let inner: Vec<TokenTree> = group.stream().into_iter().collect();
            for part in inner.split(|token| is(token, ",")).filter(|part| !part.is_empty()) {
                self.import(&path, part, exported);
            }
            return;
        }
        path.pop_if(|last| last == "self");
        let known_as = match &tree[length..] {
            [word, alias] if is(word, "as") => alias.to_string(),
            _ => path[path.len() - 1].clone(),
        };
        if !exported {
            self.mentions.push(path.clone());
        }
        self.imports.insert(known_as, path);
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn child(parent: &[String], name: &str) -> Name {
    [parent, &[name.to_owned()]].concat()
}

/// The path that the tokens begin with, and how many of them it takes.
fn path_at(tokens: &[TokenTree]) -> (Name, usize) {
    let mut path = vec![tokens[0].to_string()];
    let mut rest = &tokens[1..];
    while let [one, two, next, more @ ..] = rest
        && is(one, ":")
        && is(two, ":")
        && (matches!(next, TokenTree::Ident(_)) || is(next, "*"))
    {
        path.push(next.to_string());
        rest = more;
    }
    (path, tokens.len() - rest.len())
}

fn circles_in(dependencies: &BTreeSet<(Name, Name)>) -> Vec<String> {
    let mut graph = DiGraph::<(), ()>::new();
    let mut nodes = BTreeMap::new();
    for (from, to) in dependencies {
        let [from, to] =
            [from, to].map(|name| *nodes.entry(name).or_insert_with(|| graph.add_node(())));
        graph.add_edge(from, to, ());
    }
    let describe = |circle: Vec<_>| {
        let within = dependencies
            .iter()
            .filter(|(from, to)| circle.contains(&nodes[from]) && circle.contains(&nodes[to]));
        let arrows = within.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::")));
        arrows.collect::<Vec<_>>().join(", ")
    };
    tarjan_scc(&graph).into_iter().filter(|circle| circle.len() > 1).map(describe).collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut gui = Crate::default();
    gui.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    assert!(gui.dependencies().len() > 100, "the source was not read");
    let circles = gui.circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn circles_are_found_however_they_are_written() {
    let circles = |code: &str| {
        let mut source = Crate::default();
        source.read(&[], code.parse().unwrap());
        source.circles().into_iter().collect::<Vec<_>>().join("; ")
    };
    for a in ["use super::{b::{self as c}};", "use crate::B;", "fn f() { crate::b::g() }"] {
        let code = format!("pub use b::B; mod a {{ {a} }} mod b {{ use crate::a::*; }}");
        assert_eq!(circles(&code), "a -> b, b -> a", "{a}");
    }
    let with_parent = "mod a { use b::B; struct A; mod b { use super::A; } }";
    assert_eq!(circles(with_parent), "a -> a::b, a::b -> a");
    let between_folders =
        "mod a { mod x { use crate::b::B; } mod y {} } mod b { use crate::a::y::Y; }";
    assert_eq!(circles(between_folders), "a -> b, b -> a");
    assert_eq!(circles("mod a { pub use b::B; struct A; mod b { use super::A; } }"), "");
}
