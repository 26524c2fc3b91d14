//! The editor's first screen: ways to begin a map, and the maps of the library.

use egui::{Align, Align2, Button, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use parlour_framework::language::translated;
use parlour_framework::{tr, trc, trn};
use union_pacific::Map;
use union_pacific::editing::PartialMap;

use super::preview;
use super::work::{self, tidy_name};
use crate::editor::Request;
use crate::tables::union_pacific::library::photo;
use crate::tables::union_pacific::library::store::{Document, Entry, Library, Slot};
use crate::widgets::{self, Spot, Theme, fitted_text, fonts};

const WIDTH: f32 = 900.0;
/// In less width than this, the ways to begin take two lines, and so does each map.
const NARROW: f32 = 640.0;

pub enum Choice {
    /// A map to work on, and where it is kept if it is not new.
    Open(Option<Slot>, Box<Document>),
    Shell(Request),
}

pub struct MapList {
    library: Library,
    /// Each with the number of its problems.
    entries: Vec<(Entry, usize)>,
    /// The index of the map whose deletion is to be confirmed.
    deleting: Option<usize>,
    failure: Option<String>,
}

impl MapList {
    pub fn new(library: Library) -> Self {
        let checked = |entry: Entry| {
            let problems =
                entry.document.as_ref().map_or(0, |document| document.map.problems().len());
            (entry, problems)
        };
        let entries = library.entries().into_iter().map(checked).collect();
        Self { library, entries, deleting: None, failure: None }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Choice> {
        let scrolled = egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let room = ui.available_rect_before_wrap();
            let side = ((room.width() - WIDTH) / 2.0).max(20.0);
            let column = Rect::from_min_size(
                room.min + vec2(side, 20.0),
                vec2((room.width() - 2.0 * side).max(1.0), 0.0),
            );
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| self.column(ui)).inner
        });
        scrolled.inner
    }

    fn column(&mut self, ui: &mut Ui) -> Option<Choice> {
        let (mut choice, is_narrow) = (None, ui.available_width() < NARROW);
        ui.horizontal(|ui| {
            let title = if is_narrow { tr!("Maps") } else { tr!("Maps for Union Pacific") };
            ui.label(widgets::heading(title, 25.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::sized(ui, [110.0, 30.0], Button::new(trc!("map editor", "Back")))
                    .clicked()
                {
                    choice = Some(Choice::Shell(Request::Close));
                }
            });
        });
        ui.label(tr!(
            "The built-in map is our own design. If you own the box, trace its board here. Or invent another."
        ));
        ui.add_space(10.0);
        widgets::caption(ui, tr!("Begin a map"));
        choice = choice.or(beginnings(ui));
        ui.add_space(14.0);
        widgets::caption(ui, tr!("Your maps"));
        if let Some(failure) = &self.failure {
            ui.colored_label(Theme::of(ui.ctx()).bad, failure);
        }
        if self.entries.is_empty() {
            ui.weak(tr!("None yet. A map is kept here from its first change, finished or not."));
        }
        let mut deleted = None;
        for at in 0..self.entries.len() {
            widgets::panel(Theme::of(ui.ctx())).show(ui, |ui| {
                choice = choice.take().or(self.row(ui, at, &mut deleted, is_narrow));
            });
        }
        ui.add_space(16.0);
        if let Some(at) = deleted {
            self.delete(at);
            ui.ctx().request_repaint();
        }
        choice
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        at: usize,
        deleted: &mut Option<usize>,
        is_narrow: bool,
    ) -> Option<Choice> {
        let from_right = Layout::right_to_left(Align::Center);
        let mut choice = None;
        ui.horizontal(|ui| {
            let (_, picture) = ui.allocate_space(vec2(132.0, 74.0));
            let (blank, document) = (PartialMap::default(), self.entries[at].0.document.as_ref());
            preview::paint(ui.painter(), picture, document.map_or(&blank, |own| &own.map));
            ui.with_layout(from_right, |ui| {
                if !is_narrow {
                    choice = self.buttons(ui, at, deleted);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| self.words(ui, at));
            });
        });
        if is_narrow {
            ui.horizontal(|ui| {
                ui.with_layout(from_right, |ui| choice = self.buttons(ui, at, deleted))
            });
        }
        choice
    }

    fn words(&self, ui: &mut Ui, at: usize) {
        let (theme, (entry, problems)) = (Theme::of(ui.ctx()), &self.entries[at]);
        let (state, colour) = match (&entry.document, problems) {
            (Err(cause), _) => {
                let (cause, file) = (translated(cause), entry.slot.key.display());
                (tr!("{cause}: {file}", cause, file), theme.bad)
            }
            (Ok(_), 0) => (tr!("Ready to play on").to_owned(), theme.good),
            (Ok(_), &n) => (
                trn!("Unfinished, with {n} problem", "Unfinished, with {n} problems", n),
                theme.muted,
            ),
        };
        ui.add_space(12.0);
        ui.add(egui::Label::new(widgets::heading(title(entry), 18.0)).truncate());
        ui.add(egui::Label::new(RichText::new(state).color(colour)).truncate());
    }

    fn buttons(&mut self, ui: &mut Ui, at: usize, deleted: &mut Option<usize>) -> Option<Choice> {
        let (theme, (entry, problems)) = (Theme::of(ui.ctx()), &self.entries[at]);
        let mut offer = |button: Button<'_>, verb: &str| {
            let name = tr!("{action}: {map}", action = verb, map = title(entry));
            ui.add(button).accessible_name(name).clicked()
        };
        if self.deleting == Some(at) {
            if offer(Button::new(trc!("map editor", "Keep it")), trc!("map editor", "Keep")) {
                self.deleting = None;
            }
            let words = trc!("map editor", "Delete for good");
            if offer(Button::new(RichText::new(words).color(theme.bad)), words) {
                *deleted = Some(at);
            }
            return None;
        }
        let words = trc!("map editor", "Delete");
        if offer(Button::new(words), words) {
            self.deleting = Some(at);
        }
        let (document, mut choice) = (entry.document.as_ref().ok()?, None);
        let words = trc!("map editor", "Copy");
        if offer(Button::new(words), words) {
            let mut copy = document.clone();
            copy.map.name = tidy_name(&tr!("Copy of {map}", map = document.title()));
            choice = Some(Choice::Open(None, Box::new(copy)));
        }
        let words = trc!("map editor", "Edit");
        if offer(Button::new(words), words) {
            choice = Some(Choice::Open(Some(entry.slot.clone()), Box::new(document.clone())));
        }
        let words = trc!("map editor", "Play");
        if *problems == 0 && offer(widgets::primary(theme, words), words) {
            choice = Some(Choice::Shell(Request::Use(document.map.to_toml())));
        }
        choice
    }

    fn delete(&mut self, at: usize) {
        let (entry, _) = &self.entries[at];
        let failure = self.library.remove(&entry.slot).err();
        self.library
            .release_photos(entry.document.iter().filter_map(|document| Some(document.photo?.id)));
        *self = Self::new(self.library.clone());
        self.failure = failure.map(|error| tr!("The map could not be deleted: {error}", error));
    }
}

fn title(entry: &Entry) -> &str {
    entry.document.as_ref().map_or(tr!("A map that cannot be opened"), Document::title)
}

fn beginnings(ui: &mut Ui) -> Option<Choice> {
    let open = |map| Choice::Open(None, Box::new(Document::new(map)));
    let ours = || {
        let map = PartialMap::parse(Map::TEMPLATE).unwrap_or_default();
        open(PartialMap { name: tr!("Copy of {map}", map = map.name), ..map })
    };
    let ways: [(&str, &str, &dyn Fn() -> Choice); 4] = [
        (tr!("From a photo…"), tr!("Trace a photo or a scan of your board."), &|| {
            Choice::Shell(Request::Import(photo::EXTENSIONS))
        }),
        (tr!("From our map"), tr!("Change a copy of the built-in map."), &ours),
        (
            tr!("From nothing"),
            tr!("Draw on the outline of the United States, or on blank paper."),
            &|| open(work::blank()),
        ),
        (
            tr!("From a file…"),
            tr!("Open a map that was exported or typed, even one with faults."),
            &|| Choice::Shell(Request::Import(&["toml"])),
        ),
    ];
    let theme = Theme::of(ui.ctx());
    let across = if ui.available_width() < NARROW { 2 } else { 4 };
    let width = (ui.available_width() + 12.0) / across as f32 - 12.0;
    let texts = ways.map(|(_, words, _)| {
        ui.painter().layout(words.to_owned(), fonts::text(14.0), theme.muted, width - 26.0)
    });
    let tallest = texts.iter().map(|text| text.size().y).fold(0.0, f32::max);
    let pitch = vec2(width, 39.0 + tallest + 13.0) + vec2(12.0, 12.0);
    let (_, all) =
        ui.allocate_space(pitch * vec2(across as f32, (4 / across) as f32) - vec2(12.0, 12.0));
    let mut choice = None;
    for (at, ((title, _, begin), words)) in ways.into_iter().zip(texts).enumerate() {
        let corner = all.min + pitch * vec2((at % across) as f32, (at / across) as f32);
        let rect = Rect::from_min_size(corner, pitch - vec2(12.0, 12.0));
        let response = Spot::new(title)
            .radius(6.0)
            .show(ui, rect)
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        let (fill, edge) = if response.hovered() {
            (theme.raised, theme.accent)
        } else {
            (theme.panel, theme.line)
        };
        ui.painter().rect(rect, 6, fill, (1.0, edge), egui::StrokeKind::Inside);
        let (head, body) = rect.shrink(13.0).split_top_bottom_at_y(rect.top() + 39.0);
        fitted_text(
            ui.painter(),
            head,
            Align2::LEFT_TOP,
            title,
            fonts::display(17.0),
            theme.accent,
        );
        ui.painter().galley(body.min, words, theme.muted);
        if response.clicked() {
            choice = Some(begin());
        }
    }
    choice
}
