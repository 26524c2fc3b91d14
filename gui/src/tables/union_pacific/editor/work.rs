//! The map that is open: what can be done to it, and keeping it saved and checked.

use egui::{Pos2, Rect, TextureHandle};
use parlour_framework::language::Language;
use parlour_framework::text::is_steering;
use parlour_framework::tr;
use union_pacific::editing::{Part, PartialCity, PartialMap, PartialSection, Problem};
use union_pacific::{Company, Map, Track};

use super::history::History;
use super::totals;
use crate::platform::UserFile;
use crate::tables::union_pacific::library::photo::{self, Photo};
use crate::tables::union_pacific::library::store::{Document, Library, Slot};
use crate::widgets::Board;

/// What clicks on the map do. They are in the order in which a board is entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Board,
    Cities,
    Sections,
    Companies,
}

/// What is wrong with a map, and what may be.
#[derive(Default)]
pub struct Findings {
    /// The map that they are of.
    of: Option<PartialMap>,
    /// The language that they are worded in.
    language: Language,
    pub problems: Vec<Problem>,
    pub doubts: Vec<Problem>,
}

pub struct Work {
    pub document: Document,
    pub step: Step,
    /// In the step for sections, it is the city that the next section begins at.
    pub city: Option<usize>,
    pub section: Option<usize>,
    pub company: Company,
    /// Whether the city's name is to get the keyboard.
    pub focus_name: bool,
    /// The track and spaces of the next section: those that were last set.
    pub next_section: (Track, u8),
    pub view: Board,
    /// What the view covers. It stays still during a drag.
    pub world: Rect,
    pub findings: Findings,
    /// Whether they take the place of the steps, on a screen with no room for both.
    pub shows_report: bool,
    /// Why the last attempt to save failed.
    pub failure: Option<String>,
    history: History<Document>,
    library: Library,
    slot: Option<Slot>,
    /// The document that needs no saving, and the last that was tried.
    safe: Option<Document>,
    tried: Option<Document>,
    /// Every photo that Undo could bring back.
    photos: Vec<u32>,
    texture: Option<(u32, Option<TextureHandle>, egui::Context)>,
}

/// A map with nothing on it but what is known of the box.
pub fn blank() -> PartialMap {
    let mut map =
        PartialMap { name: tr!("My map").into(), geographic: true, ..PartialMap::default() };
    for (company, tracks) in totals::KNOWN_TRACKS {
        map.companies[company].tracks = tracks.iter().copied().collect();
    }
    map
}

/// As much of the text as a map's file takes for a name.
pub fn tidy_name(text: &str) -> String {
    text.chars().filter(|&letter| !is_steering(letter)).take(PartialMap::LONGEST_NAME).collect()
}

impl Work {
    /// A map with no `slot` comes into the library when it is first changed.
    pub fn new(library: Library, slot: Option<Slot>, document: Document) -> Self {
        Self {
            step: if document.map.cities.is_empty() { Step::Board } else { Step::Cities },
            city: None,
            section: None,
            company: Company::ALL[0],
            focus_name: false,
            next_section: (Track::Plain, 2),
            view: Board::default(),
            world: Rect::NOTHING,
            findings: Findings::default(),
            shows_report: false,
            failure: None,
            history: History::new(document.clone()),
            library,
            slot,
            safe: Some(document.clone()),
            tried: None,
            photos: document.photo.iter().map(|photo| photo.id).collect(),
            texture: None,
            document,
        }
    }

    pub fn map(&self) -> &PartialMap {
        &self.document.map
    }

    /// The map, for a change that is to be undone by itself.
    pub fn change(&mut self) -> &mut PartialMap {
        self.history.settle(&self.document);
        &mut self.document.map
    }

    pub fn go_to(&mut self, step: Step) {
        self.deselect();
        (self.step, self.shows_report) = (step, false);
    }

    pub fn deselect(&mut self) {
        (self.city, self.section) = (None, None);
    }

    /// Selects a part, in the step where it can be mended.
    pub fn show_part(&mut self, part: Part) {
        match part {
            Part::Cities => self.go_to(Step::Cities),
            Part::Sections => self.go_to(Step::Sections),
            Part::City(city) => {
                self.go_to(Step::Cities);
                (self.city, self.focus_name) = (Some(city), true);
            }
            Part::Section(section) => {
                self.go_to(Step::Sections);
                self.section = Some(section);
            }
            Part::Start(_, company) | Part::Company(company) => {
                self.go_to(Step::Companies);
                self.company = company;
            }
        }
    }

    /// The nearest place where a city may lie.
    pub fn allowed(place: Pos2) -> [f32; 2] {
        let [low, high] = PartialMap::continent().map(Pos2::from);
        Rect::from_min_max(low, high).shrink(1.0).clamp(place).round().into()
    }

    pub fn can_add_city(&self) -> bool {
        self.map().cities.len() < Map::MOST_CITIES
    }

    pub fn add_city(&mut self, place: Pos2) {
        if self.can_add_city() {
            let position = Self::allowed(place);
            let cities = &mut self.change().cities;
            cities.push(PartialCity { name: String::new(), id: None, position, label: None });
            (self.city, self.focus_name) = (Some(cities.len() - 1), true);
        }
    }

    pub fn can_add_section(&self) -> bool {
        self.map().sections.len() < Map::MOST_SECTIONS
    }

    /// Selects the section between two cities, and makes it if there is none.
    pub fn join(&mut self, a: usize, b: usize) {
        if self.map().between(a, b).is_none() && a != b && self.can_add_section() {
            let (track, spaces) = self.next_section;
            self.change().sections.push(PartialSection {
                ends: [a, b],
                track,
                spaces,
                starts: Vec::new(),
            });
        }
        (self.city, self.section) = (None, self.map().between(a, b));
    }

    /// The track and spaces of the selected section, or else of the next.
    pub fn section_kind(&self) -> (Track, u8) {
        let selected = self.section.map(|at| &self.map().sections[at]);
        selected.map_or(self.next_section, |section| (section.track, section.spaces))
    }

    pub fn set_section_kind(&mut self, track: Track, spaces: u8) {
        self.next_section = (track, spaces);
        if let Some(at) = self.section {
            let section = &mut self.change().sections[at];
            (section.track, section.spaces) = (track, spaces);
        }
    }

    /// Puts the company's starting train on the section, or takes it off.
    pub fn toggle_start(&mut self, section: usize) {
        let company = self.company;
        let starts = &mut self.change().sections[section].starts;
        if starts.contains(&company) {
            starts.retain(|&other| other != company);
        } else if starts.len() < Company::ALL.len() {
            starts.push(company);
        }
    }

    pub fn remove_selected(&mut self) {
        match (self.step, self.city, self.section) {
            (Step::Cities, Some(city), _) => self.change().remove_city(city),
            (Step::Sections, _, Some(section)) => drop(self.change().sections.remove(section)),
            _ => {}
        }
        self.deselect();
    }

    pub fn lay_photo(&mut self, file: &dyn UserFile) -> Result<(), String> {
        let bytes = file.read_bytes(photo::LARGEST_FILE).map_err(|error| error.to_string())?;
        let (jpeg, pixels) = photo::prepare(&bytes).map_err(|error| error.to_string())?;
        let id = self
            .library
            .add_photo(&jpeg)
            .map_err(|error| tr!("It could not be kept: {error}", error))?;
        self.photos.push(id);
        // A printed board is not to scale, so the outline would only be in the way.
        let map = self.change();
        map.geographic &= !map.cities.is_empty();
        self.document.photo = Some(Photo::new(id, pixels));
        self.go_to(Step::Board);
        Ok(())
    }

    /// The photo, and its picture unless that has been lost.
    pub fn photo(&mut self, ctx: &egui::Context) -> Option<(Photo, Option<TextureHandle>)> {
        let photo = self.document.photo?;
        self.texture.take_if(|(id, _, owner)| *id != photo.id || owner != ctx);
        let load = || (photo.id, self.library.texture(ctx, photo), ctx.clone());
        Some((photo, self.texture.get_or_insert_with(load).1.clone()))
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo(&self.document)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo(&self.document)
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.document);
        self.deselect();
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.document);
        self.deselect();
    }

    /// Brings the findings up to date. True if the map or the language had changed.
    pub fn check(&mut self) -> bool {
        let (map, language) = (&self.document.map, Language::spoken());
        let changed = self.findings.of.as_ref() != Some(map) || self.findings.language != language;
        if changed {
            let (problems, doubts) = (map.problems(), map.doubts());
            self.findings = Findings { of: Some(map.clone()), language, problems, doubts };
        }
        changed
    }

    /// Saves what has changed, once the mouse is at rest. A change goes on for as long as its
    /// field has the keyboard.
    pub fn end_frame(&mut self, ctx: &egui::Context) {
        if self.check() {
            ctx.request_repaint();
        }
        if ctx.input(|input| input.pointer.any_down()) {
            return;
        }
        if !ctx.text_edit_focused() {
            self.history.settle(&self.document);
        }
        if self.tried.as_ref() != Some(&self.document) {
            // The failure is shown from `self.failure`.
            let _ = self.save();
            ctx.request_repaint();
        }
    }

    /// Puts the map into the library even if it is unchanged.
    pub fn keep(&mut self) {
        (self.safe, self.tried) = (None, None);
    }

    pub fn is_in_library(&self) -> bool {
        self.slot.is_some()
    }

    pub fn save(&mut self) -> Result<(), String> {
        self.tried = Some(self.document.clone());
        self.failure = None;
        if self.safe != self.tried {
            match self.library.save(self.slot.as_ref(), &self.document) {
                Ok(slot) => (self.slot, self.safe) = (Some(slot), self.tried.clone()),
                Err(error) => {
                    self.failure = Some(tr!("The map could not be saved: {error}", error))
                }
            }
        }
        self.failure.clone().map_or(Ok(()), Err)
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        if !self.photos.is_empty() {
            self.library.release_photos(self.photos.drain(..));
        }
    }
}
