//! What is looked for on each screen of the tour.

use std::collections::BTreeSet;

use brass_birmingham::Place;
use egui::{Rect, Vec2};
use parlour::framework::Kind;
use union_pacific::{Company, Map};

use super::{pictures, pseudo};
use crate::driver::Driver;

/// The players of the tour, keys, and what is the same in every language.
const NAMES: &str = "Ann Bob Cyd Dee Eve Fay Ada Robin Brunel Clara Ad An qq Parlour English Nederlands UP Union Pacific \
    Brass II III IV VI VII VIII Ctrl Plus Minus Shift Alt Enter Escape Tab Home End PageUp PageDown";

pub struct Inspector {
    pub size: Vec2,
    /// Words that stay as they are on the box.
    names: BTreeSet<String>,
    faults: BTreeSet<String>,
}

fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split_whitespace().filter(|word| !word.contains(['/', '\\']));
    let words = words.flat_map(|word| word.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| word.len() > 1 && word.is_ascii())
}

impl Inspector {
    pub fn new(size: Vec2) -> Self {
        let mut names = vec![NAMES.to_owned()];
        names.extend(Place::all().map(|place| place.name().to_owned()));
        names.extend(
            Company::all()
                .flat_map(|it| [it.name(), it.id(), it.share().mark()])
                .map(str::to_owned),
        );
        let map = Map::built_in();
        names.extend(map.cities().map(|city| map.city(city).name.clone()));
        let names =
            names.iter().flat_map(|name| plain_words(name)).map(str::to_lowercase).collect();
        Self { size, names, faults: BTreeSet::new() }
    }

    /// Puts the screen into the made-up language and each real one, and back into English.
    pub fn look(&mut self, driver: &mut Driver, screen: &str) {
        let english = Cuts::of(driver);
        let mut faults = Vec::new();
        driver.speak(pseudo::CODE);
        let painted = driver.painted().into_iter().map(|(text, _)| text.galley.text().to_owned());
        for text in painted.chain(driver.names()) {
            let is_english = |word: &&str| !self.names.contains(&word.to_lowercase());
            if let Some(word) = plain_words(&text).find(is_english) {
                faults.push(format!(
                    "{word:?} bypasses the catalogue in {:?}",
                    pseudo::undisguised(&text)
                ));
            }
        }
        faults.extend(Cuts::of(driver).beyond(&english));
        let screen = format!("{screen}-{}", self.size.x);
        for folder in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages")).unwrap()
        {
            let code = folder.unwrap().file_name().display().to_string();
            driver.speak(&code);
            faults.extend(Cuts::of(driver).beyond(&english));
            faults.extend(wrong_breaks(driver));
            pictures::take(driver, &code, &screen);
        }
        driver.speak("ja");
        driver.speak("en");
        let kept =
            driver.names().into_iter().filter(|it| it.contains(|it| ('ぁ'..='ヶ').contains(&it)));
        faults.extend(kept.map(|it| format!("{it:?} stays when the language changes")));
        self.faults.extend(faults.iter().map(|fault| format!("{screen}: {fault}")));
    }

    #[track_caller]
    pub fn finish(all: [Self; 2]) {
        let faults: Vec<String> = all.into_iter().flat_map(|seen| seen.faults).collect();
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

/// The texts that are shortened, or that run out of the sides of their place.
struct Cuts(Vec<Cut>);

struct Cut {
    text: String,
    /// Of a shortened text, its line. Of another, what clips it.
    place: Rect,
    is_shortened: bool,
}

impl Cuts {
    fn of(driver: &Driver) -> Self {
        let screen = driver.harness.ctx.content_rect();
        let cut = driver.painted().into_iter().filter_map(|(text, clip)| {
            let (rect, clip) = (text.visual_bounding_rect(), clip.intersect(screen));
            let runs_out = rect.left() < clip.left() - 1.0 || rect.right() > clip.right() + 1.0;
            let is_shortened = text.galley.elided;
            (rect.intersects(clip) && (is_shortened || runs_out)).then(|| Cut {
                text: pseudo::undisguised(text.galley.text()),
                place: if is_shortened { rect } else { clip },
                is_shortened,
            })
        });
        Self(cut.collect())
    }

    /// Leaves out the places that cut English too, such as the edge of a board that pans.
    fn beyond(self, english: &Self) -> Vec<String> {
        let is_new = |cut: &Cut| {
            !english.0.iter().any(|it| {
                it.is_shortened == cut.is_shortened
                    && (it.text == cut.text || it.place.contains(cut.place.center()))
            })
        };
        self.0.into_iter().filter(is_new).map(|cut| format!("{:?} is cut off", cut.text)).collect()
    }
}

/// Lines that begin with a small kana, a long-vowel mark or closing punctuation.
fn wrong_breaks(driver: &Driver) -> Vec<String> {
    let painted = driver.painted();
    let later_rows = painted.iter().flat_map(|(text, _)| text.galley.rows.iter().skip(1));
    let is_wrong = |line: &String| {
        line.starts_with(|it| "ぁぃぅぇぉっゃゅょァィゥェォッャュョー、。）」".contains(it))
    };
    later_rows
        .map(|row| row.text())
        .filter(is_wrong)
        .map(|line| format!("a line is {line:?}"))
        .collect()
}
