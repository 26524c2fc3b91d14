//! The choice of a map on the setup screen, with a picture of each.

use std::path::PathBuf;

use egui::{Align2, Ui, vec2};
use parlour_framework::language::listed;
use parlour_framework::{trc, trn};
use union_pacific::Map;
use union_pacific::editing::PartialMap;

use super::preview;
use crate::editor::Picker;
use crate::tables::union_pacific::library::store::{self, Library};
use crate::widgets::{Spot, Theme, fitted_text, fonts};

/// A map that can be played on.
struct Card {
    map: PartialMap,
    /// `None` for the built-in map.
    text: Option<String>,
    /// Where it is in the library.
    key: Option<PathBuf>,
}

impl Card {
    fn title(&self) -> &str {
        match (&self.text, &self.key) {
            (None, _) => trc!("map", "Built in"),
            (_, None) => trc!("map", "From the file"),
            _ => store::title(&self.map),
        }
    }
}

pub struct MapPicker {
    library: Library,
    cards: Vec<Card>,
    /// The last value that was no card's, such as a file's text, and its card if it can be read.
    other: Option<(String, Option<Card>)>,
}

impl MapPicker {
    pub fn new(library: Library) -> Self {
        Self { cards: cards(&library), library, other: None }
    }
}

fn cards(library: &Library) -> Vec<Card> {
    let built_in = PartialMap::parse(Map::TEMPLATE).unwrap_or_default();
    let built_in = Card { map: built_in, text: None, key: None };
    let own = library.entries().into_iter().filter_map(|entry| {
        let document = entry.document.ok().filter(|document| document.map.problems().is_empty())?;
        let text = Some(document.map.to_toml());
        Some(Card { map: document.map, text, key: Some(entry.slot.key) })
    });
    std::iter::once(built_in).chain(own).collect()
}

impl Picker for MapPicker {
    fn show(&mut self, ui: &mut Ui, value: Option<&str>) -> Option<Option<String>> {
        let other = value.filter(|_| self.cards.iter().all(|card| card.text.as_deref() != value));
        self.other.take_if(|(text, _)| Some(text.as_str()) != other);
        if let (Some(text), None) = (other, &self.other) {
            let card = |map| Card { map, text: Some(text.into()), key: None };
            self.other = Some((text.to_owned(), PartialMap::parse(text).ok().map(card)));
        }

        let mut picked = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 6.0);
            let other = self.other.iter().flat_map(|(_, card)| card);
            for card in self.cards.iter().chain(other) {
                if show_card(ui, card, card.text.as_deref() == value) {
                    picked = Some(card.text.clone());
                }
            }
        });
        picked
    }

    fn reload(&mut self, value: Option<&str>) -> Option<String> {
        let before = std::mem::replace(&mut self.cards, cards(&self.library));
        match before.into_iter().find(|card| card.text.as_deref() == value) {
            Some(old) => self.cards.iter().find(|card| card.key == old.key)?.text.clone(),
            None => value.map(str::to_owned),
        }
    }
}

/// True if it is clicked.
fn show_card(ui: &mut Ui, card: &Card, selected: bool) -> bool {
    let (_, rect) = ui.allocate_space(vec2(164.0, 116.0));
    let (picture, foot) = rect.shrink(3.0).split_top_bottom_at_y(rect.top() + 93.0);
    preview::paint(ui.painter(), picture, &card.map);
    let font = if selected { fonts::bold(13.5) } else { fonts::text(13.5) };
    let ink = Theme::of(ui.ctx()).ink;
    fitted_text(ui.painter(), foot, Align2::CENTER_BOTTOM, card.title(), font, ink);
    let tip = listed([
        trn!("{n} city", "{n} cities", n = card.map.cities.len()),
        trn!("{n} section", "{n} sections", n = card.map.sections.len()),
    ]);
    let name = trc!("map", "Map: {title}", title = card.title());
    let spot = Spot::new(name).selected(selected).tip(tip);
    spot.show_around(ui, rect, picture).clicked()
}
