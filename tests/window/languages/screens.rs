//! What is looked for on each screen of the tour.

use std::collections::BTreeSet;

use brass_birmingham::Place;
use egui::{Rect, Vec2};
use parlour::framework::Kind;
use union_pacific::{Company, Map};

use super::{pictures, pseudo};
use crate::driver::Driver;

/// The players of the tour, keys, and what is the same in every language.
const NAMES: &str = "Ann Bob Cyd Dee Eve Fay Ada Robin Parlour English Nederlands UP Union Pacific \
    Ctrl Shift Alt Enter Escape Tab Home End PageUp PageDown";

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
        names.extend(Company::all().flat_map(|it| [it.name(), it.id()]).map(str::to_owned));
        let map = Map::built_in();
        names.extend(map.cities().map(|city| map.city(city).name.clone()));
        let names =
            names.iter().flat_map(|name| plain_words(name)).map(str::to_lowercase).collect();
        Self { size, names, faults: BTreeSet::new() }
    }

    /// Puts the screen into the made-up language and into Japanese, and back into English.
    pub fn look(&mut self, driver: &mut Driver, screen: &str) {
        let cut_in_english = cut_off(driver);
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
        let cut = cut_off(driver).into_iter().map(|text| pseudo::undisguised(&text));
        faults.extend(
            cut.filter(|it| !cut_in_english.contains(it)).map(|it| format!("{it:?} is cut off")),
        );
        driver.speak("ja");
        faults.extend(wrong_breaks(driver));
        let screen = format!("{screen}-{}", self.size.x);
        pictures::take(driver, &screen);
        driver.speak("en");
        self.faults.extend(faults.iter().map(|fault| format!("{screen}: {fault}")));
    }

    #[track_caller]
    pub fn finish(all: [Self; 2]) {
        let faults: Vec<String> = all.into_iter().flat_map(|seen| seen.faults).collect();
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

/// The texts that are shortened, or that run out of the sides of their place.
fn cut_off(driver: &Driver) -> BTreeSet<String> {
    let screen = driver.harness.ctx.content_rect();
    let is_cut = |rect: Rect, clip: Rect| {
        rect.intersects(clip)
            && (rect.left() < clip.left() - 1.0 || rect.right() > clip.right() + 1.0)
    };
    let cut = driver.painted().into_iter().filter(|(text, clip)| {
        text.galley.elided || is_cut(text.visual_bounding_rect(), clip.intersect(screen))
    });
    cut.map(|(text, _)| text.galley.text().to_owned()).collect()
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
