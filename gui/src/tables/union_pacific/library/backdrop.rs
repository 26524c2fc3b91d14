//! The photo under a map that is being played on. A record holds only the map, so the photo is
//! sought in this device's library. The table asks, and the shell lets [`serve`] answer.

use std::rc::Rc;

use egui::emath::RectTransform;
use egui::{Id, Painter, Pos2, Rect, TextureHandle};
use union_pacific::Map;

use super::photo::Photo;
use super::store::{Document, Library};
use crate::platform::Storage;

#[derive(Clone)]
enum Backdrop {
    Wanted,
    None,
    /// With its place in the units of the map in play.
    Found(Photo, TextureHandle, Rect),
}

fn id() -> Id {
    Id::unique("union pacific backdrop")
}

/// Paints the map's photo, if it has one here, and gives its place on screen.
pub fn paint(painter: &Painter, map: &Map, to_screen: impl Fn(Pos2) -> Pos2) -> Option<Rect> {
    let ctx = painter.ctx();
    match ctx.data(|data| data.get_temp::<(Map, Backdrop)>(id())) {
        Some((known, backdrop)) if known == *map => {
            let Backdrop::Found(photo, texture, place) = backdrop else { return None };
            let rect = Rect::from_min_max(to_screen(place.min), to_screen(place.max));
            photo.paint(painter, &texture, rect);
            Some(rect)
        }
        _ => {
            ctx.data_mut(|data| data.insert_temp(id(), (map.clone(), Backdrop::Wanted)));
            ctx.request_repaint();
            None
        }
    }
}

pub fn serve(ctx: &egui::Context, storage: &Rc<dyn Storage>) {
    if let Some((map, Backdrop::Wanted)) = ctx.data(|data| data.get_temp::<(Map, Backdrop)>(id())) {
        let backdrop = find(ctx, &Library(storage.clone()), &map).unwrap_or(Backdrop::None);
        ctx.data_mut(|data| data.insert_temp(id(), (map, backdrop)));
    }
}

/// The library may be about to change.
pub fn forget(ctx: &egui::Context) {
    ctx.data_mut(|data| data.remove::<(Map, Backdrop)>(id()));
}

fn find(ctx: &egui::Context, library: &Library, map: &Map) -> Option<Backdrop> {
    library.entries().into_iter().find_map(|entry| {
        let document = entry.document.ok()?;
        let photo = document.photo.filter(|photo| photo.at_table)?;
        let place = fit(&document, map)?.transform_rect(photo.rect());
        Some(Backdrop::Found(photo, library.texture(ctx, photo)?, place))
    })
}

/// From the document's units to the map's, if their cities lie alike. So a
/// game keeps its photo when a section is corrected later.
fn fit(document: &Document, map: &Map) -> Option<RectTransform> {
    let drawn: Vec<Pos2> = document.map.cities.iter().map(|city| city.position.into()).collect();
    let played: Vec<Pos2> = map.cities().map(|city| map.city(city).position.into()).collect();
    if map == Map::built_in() || drawn.len() != played.len() {
        return None;
    }
    let square = |cities: &[Pos2]| {
        let extent = Rect::from_points(cities);
        Rect::from_center_size(extent.center(), egui::Vec2::splat(extent.size().max_elem()))
    };
    let transform = RectTransform::from_to(square(&drawn), square(&played));
    let alike =
        drawn.iter().zip(&played).all(|(&from, &to)| (transform * from).distance(to) < 10.0);
    alike.then_some(transform)
}
