//! The faces of the cards.

use std::f32::consts::TAU;

use brass_birmingham::{Card, Industry, Place};
use egui::{Align2, Color32, Painter, Rect, Vec2, vec2};
use parlour_framework::{Kind, trc};

use super::{CREAM, GOLD, SOOT, darker, icons, paler, region_colour, rgb, scenes, towns};
use crate::widgets::{Pen, compass_rose, fitted_text, fonts, stamp};

/// The colour of every card's back.
pub const BACK: Color32 = rgb(0x27403a);

/// The colour of the band with the card's name.
pub fn colour(card: Card) -> Color32 {
    card.town().map_or(if card.is_wild() { rgb(0x1f4d3f) } else { rgb(0x3b3129) }, region_colour)
}

pub fn face(painter: &Painter, rect: Rect, card: Card) {
    stamp(painter, rect, card, |painter| {
        let inner = rect.shrink(if rect.width() > rect.height() { 2.0 } else { 3.0 });
        let band = inner.with_max_y(inner.top() + 19.0);
        let picture = inner.with_min_y(band.bottom());
        match card.town() {
            Some(town) => townscape(painter, picture, town),
            None => emblem(painter, picture, card),
        }
        painter.rect_filled(band, egui::CornerRadius { nw: 4, ne: 4, sw: 0, se: 0 }, colour(card));
        painter.hline(band.x_range(), band.bottom(), (1.0, GOLD));
        let name = match card {
            Card::CottonManufacturer => trc!("Brass, on a narrow card", "Cotton/Manuf."),
            Card::Iron => trc!("Brass, on a narrow card", "Iron Works"),
            Card::Brewery => trc!("Brass, on a narrow card", "Brewery"),
            Card::Pottery => trc!("Brass, on a narrow card", "Pottery"),
            Card::WildLocation => trc!("Brass, on a narrow card", "Wild Location"),
            Card::WildIndustry => trc!("Brass, on a narrow card", "Wild Industry"),
            Card::Stoke => "Stoke",
            Card::Burton => "Burton",
            _ => card.name(),
        };
        fitted_text(
            painter,
            band.shrink2(vec2(1.0, 0.0)),
            Align2::CENTER_CENTER,
            name,
            fonts::bold(13.0),
            CREAM,
        );
    });
}

/// The town at dusk, over the slots that it has.
fn townscape(painter: &Painter, rect: Rect, town: Place) {
    // A card that lies on its side has the slots in front of the town.
    let is_wide = rect.width() > 2.0 * rect.height();
    let most = rect.height() * if is_wide { 0.72 } else { 0.34 };
    let side = (rect.width() / town.slots().len().max(3) as f32).min(most);
    let foot = rect.with_min_y(rect.bottom() - side - 2.0);
    let view = if is_wide { rect } else { rect.with_max_y(foot.top()) };
    let (pen, colour) = (Pen::new(painter, view), region_colour(town));
    pen.wash((0.0, 0.0), (100.0, 100.0), [paler(colour, 0.42), rgb(0xfbe0a2)]);
    pen.disc((22.0 + (town.index() * 23 % 56) as f32, 34.0), 15.0, CREAM.gamma_multiply(0.8));
    scenes::skyline(
        &pen.part((0.0, 30.0), (100.0, 100.0)),
        town.index() as i32 + 41,
        5,
        paler(colour, 0.35),
        false,
    );
    scenes::skyline(
        &pen.part((0.0, 14.0), (100.0, 100.0)),
        town.index() as i32,
        3,
        darker(colour, 0.55),
        true,
    );
    painter.rect_filled(
        rect.with_min_y(view.bottom().min(rect.bottom() - 4.0)),
        egui::CornerRadius { nw: 0, ne: 0, sw: 4, se: 4 },
        darker(colour, 0.55),
    );
    let middle = (town.slots().len() - 1) as f32 / 2.0;
    for (at, slot) in town.slots().iter().enumerate() {
        let cell = Rect::from_center_size(
            foot.center() + vec2((at as f32 - middle) * side, 0.0),
            Vec2::splat(side - 1.5),
        );
        towns::empty_slot(&Pen::new(painter, cell), slot.industries(), CREAM);
    }
}

/// An industry card's or a wild card's signs, on a sunburst.
fn emblem(painter: &Painter, rect: Rect, card: Card) {
    let shown: Vec<Industry> =
        Industry::all().filter(|&industry| Card::showing(industry) == card).collect();
    let ground = shown.first().map_or(rgb(0x3f7d68), |&industry| paler(icons::hue(industry), 0.5));
    let pen = Pen::new(painter, rect);
    pen.block((0.0, 0.0), (100.0, 100.0), 4.0, ground);
    let rim = |turn: f32| {
        let way = Vec2::angled(turn * TAU / 16.0);
        (Vec2::splat(50.0) + way * 48.0 / way.abs().max_elem()).into()
    };
    for ray in (0..16u8).map(f32::from) {
        pen.polygon(&[(50.0, 50.0), rim(ray), rim(ray + 0.5)], paler(ground, 0.25));
    }
    let pen = Pen::new(
        painter,
        Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem())),
    );
    match shown[..] {
        [only] => icons::industry(&pen.part((12.0, 12.0), (88.0, 88.0)), only),
        [first, second] => {
            icons::industry(&pen.part((3.0, 3.0), (59.0, 59.0)), first);
            icons::industry(&pen.part((43.0, 43.0), (97.0, 97.0)), second);
        }
        _ if card == Card::WildLocation => {
            pen.disc((50.0, 50.0), 34.0, CREAM);
            pen.ring((50.0, 50.0), 33.0, 3.0, GOLD);
            compass_rose(&pen, GOLD, SOOT);
        }
        _ => {
            for industry in Industry::all() {
                let centre =
                    Vec2::splat(50.0) + Vec2::angled(industry.index() as f32 * TAU / 6.0) * 32.0;
                icons::industry(
                    &pen.part(
                        (centre - Vec2::splat(15.0)).into(),
                        (centre + Vec2::splat(15.0)).into(),
                    ),
                    industry,
                );
            }
        }
    }
}
