//! `parlour new-game`

mod name;

use std::fs;
use std::io;
use std::path::Path;

use parlour_framework::{Catalogue, text};

use super::output::{Fault, Outcome, say};
use name::Name;

/// The new crate's files. A template is not called `Cargo.toml`, or Cargo would try to read it.
const FILES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("template/manifest.toml.in")),
    ("RULES.md", include_str!("template/RULES.md.in")),
    ("src/lib.rs", include_str!("template/lib.rs.in")),
    ("tests/rules.rs", include_str!("template/tests.rs.in")),
];

/// A line that registers the game. It goes into `file`, after the first line that holds `opener`
/// and before the next line that `closes`.
struct Registration {
    file: &'static str,
    opener: &'static str,
    closes: fn(&str) -> bool,
    line: &'static str,
}

const REGISTRATIONS: [Registration; 3] = [
    Registration {
        file: "Cargo.toml",
        opener: "[workspace.dependencies]",
        closes: |line| !line.contains("path ="),
        line: concat!(
            "{{id}} = { path = \"games/{{id}}\", version = \"=",
            env!("CARGO_PKG_VERSION"),
            "\" }"
        ),
    },
    Registration {
        file: "gui/Cargo.toml",
        opener: "[dependencies]",
        closes: |_| true,
        line: "{{id}}.workspace = true",
    },
    Registration {
        file: "gui/src/catalogue.rs",
        opener: "fn built_in()",
        closes: |line| line.starts_with('}'),
        line: "        .game(::{{crate}}::ENTRY)",
    },
];

#[derive(clap::Args)]
pub struct NewGame {
    /// The game's id: lower-case words joined by "-", such as gin-rummy
    name: String,
}

/// An existing file's text, before and after.
struct Edit {
    file: &'static Path,
    old: String,
    new: String,
}

impl NewGame {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        let name = Name::parse(&self.name).map_err(Fault::Usage)?;
        check_folder()?;
        let folder = Path::new("games").join(name.id());
        let edits = REGISTRATIONS.iter().map(|registration| registration.edit(&name));
        let edits = edits.collect::<Outcome<Vec<_>>>()?;
        check_free(&name, &folder, catalogue, &edits)?;
        let unwritten =
            |error: io::Error| Fault::Failed(format!("Cannot make {}: {error}", folder.display()));
        fs::create_dir(&folder).map_err(unwritten)?;
        if let Err(error) = write(&name, &folder, &edits) {
            let _ = fs::remove_dir_all(&folder);
            for edit in edits
                .iter()
                .filter(|edit| fs::read_to_string(edit.file).is_ok_and(|now| now == edit.new))
            {
                let _ = text::write(edit.file, &edit.old);
            }
            return Err(unwritten(error));
        }
        let edited = text::series(REGISTRATIONS.map(|registration| registration.file), "and");
        say(name.fill(&format!("Made games/{{{{id}}}}, and added a line to {edited}.\n\n{NEXT}")))
    }
}

const NEXT: &str = "  Test it:  cargo test -p {{id}}
  Play it:  cargo run --release
  Edit it:  games/{{id}}/src/lib.rs, with docs/adding-a-game.md beside you";

fn check_folder() -> Outcome {
    let is_checkout = |folder: &Path| {
        folder.join("games").is_dir()
            && REGISTRATIONS.iter().all(|registration| folder.join(registration.file).is_file())
    };
    let here = std::env::current_dir()
        .map_err(|error| Fault::Failed(format!("Cannot find this folder: {error}")))?;
    let advice = match here.ancestors().find(|folder| is_checkout(folder)) {
        Some(top) if top == here => return Ok(()),
        Some(top) => format!("Run it in {}", top.display()),
        None => "That is the folder with Cargo.toml, games and gui in it".into(),
    };
    Err(Fault::Failed(format!(
        "new-game works in the top folder of Parlour's source, and {} is not it. {advice}",
        here.display()
    )))
}

fn check_free(name: &Name, folder: &Path, catalogue: &Catalogue, edits: &[Edit]) -> Outcome {
    // To Rust, `-` and `_` in a crate's name are the same.
    let is_name = |word: &str| word.replace('-', "_") == name.crate_name();
    let lock = fs::read_to_string("Cargo.lock").unwrap_or_default();
    let locked = lock.lines().filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'));
    let workspace = edits[0].old.lines().skip_while(|line| !line.contains(REGISTRATIONS[0].opener));
    let declared = workspace
        .skip(1)
        .take_while(|line| !line.starts_with('['))
        .filter_map(|line| line.split([' ', '.', '=']).next());
    let holder = if folder.symlink_metadata().is_ok() {
        format!("{} exists", folder.display())
    } else if catalogue.entry(name.id()).is_ok() {
        "this program has a game with that id".into()
    } else if locked.chain(declared).any(is_name) {
        "the workspace uses a crate of that name".into()
    } else {
        return Ok(());
    };
    Err(Fault::Failed(format!("The name {} is taken: {holder}", name.id())))
}

impl Registration {
    fn edit(&self, name: &Name) -> Outcome<Edit> {
        let unfit = |cause: String| {
            Fault::Failed(format!("Cannot register the game in {}: {cause}", self.file))
        };
        let old = fs::read_to_string(self.file).map_err(|error| unfit(error.to_string()))?;
        let mut lines: Vec<&str> = old.split_inclusive('\n').collect();
        let opened = lines.iter().position(|line| line.contains(self.opener));
        let at = opened
            .and_then(|opened| (opened + 1..lines.len()).find(|&at| (self.closes)(lines[at])));
        let at = at.ok_or_else(|| unfit(format!("it lacks {}", self.opener)))?;
        let line = name.fill(self.line) + if old.contains("\r\n") { "\r\n" } else { "\n" };
        lines.insert(at, &line);
        Ok(Edit { file: Path::new(self.file), new: lines.concat(), old })
    }
}

fn write(name: &Name, folder: &Path, edits: &[Edit]) -> io::Result<()> {
    for (file, template) in FILES {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, name.fill(template))?;
    }
    edits.iter().try_for_each(|edit| text::write(edit.file, &edit.new))
}
