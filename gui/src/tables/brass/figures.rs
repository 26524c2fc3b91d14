//! A tile's figures, as signs beside it and as words in its tooltip.

use brass_birmingham::{Era, Resource, TileFace};
use egui::{Align2, Painter, Rect, RichText, Ui, Vec2, vec2};
use parlour_framework::language::all_of;
use parlour_framework::text::capitalised;
use parlour_framework::{Seat, tr, trn};

use super::art::{pieces, tokens};
use crate::widgets::{Pen, Theme, fonts, stamp};

/// A sum that may be negative, with the icon before the pound.
pub fn pounds(sum: impl Into<i32>) -> String {
    let sum: i32 = sum.into();
    format!("{}£{}", if sum < 0 { "−" } else { "" }, sum.unsigned_abs())
}

/// What the tile is built with: in this era, or if that forbids it in the other.
fn output(face: &TileFace, era: Era) -> u8 {
    face.output([era].into_iter().chain(Era::ALL).find(|&it| face.is_allowed_in(it)).unwrap_or(era))
}

/// Paints a tile at the left of `rect`, with its cost over its yield beside it.
pub fn card(painter: &Painter, rect: Rect, face: &TileFace, owner: Seat, era: Era) {
    stamp(painter, rect, (face.industry, face.level, owner, era), |painter| {
        let tile = Rect::from_min_size(rect.min, Vec2::splat(rect.height()));
        let mut dimmed = painter.clone();
        dimmed.set_opacity(if face.is_allowed_in(era) { 1.0 } else { 0.4 });
        pieces::front(&Pen::new(&dimmed, tile), face, owner);
        if face.lightbulb {
            tokens::lightbulb(&Pen::new(painter, tile).part((62.0, 0.0), (102.0, 40.0)));
        }
        let (ink, high) = (Theme::of(painter.ctx()).ink, rect.height() / 2.0);
        let start = tile.right_top() + vec2(4.0, high / 2.0);
        let mut x = painter
            .text(start, Align2::LEFT_CENTER, pounds(face.cost), fonts::bold(14.0), ink)
            .right()
            + 2.0;
        let icon = |x: &mut f32, row: f32, side: f32| {
            let corner = egui::pos2(*x, start.y + row * high - side / 2.0);
            *x += side + 1.5;
            Pen::new(painter, Rect::from_min_size(corner, Vec2::splat(side)))
        };
        for (resource, cubes) in [(Resource::Coal, face.coal), (Resource::Iron, face.iron)] {
            (0..cubes).for_each(|_| tokens::resource(&icon(&mut x, 0.0, 11.0), resource));
        }
        if let Some(resource) = face.industry.resource() {
            let made = format!("→{}", output(face, era));
            x = painter
                .text(egui::pos2(x, start.y), Align2::LEFT_CENTER, made, fonts::text(12.5), ink)
                .right()
                + 1.0;
            tokens::resource(&icon(&mut x, 0.0, 11.0), resource);
        }
        (0..face.beer).for_each(|_| tokens::resource(&icon(&mut x, 0.0, 13.0), Resource::Beer));
        x = start.x;
        tokens::points(&icon(&mut x, 1.0, 18.0), face.vp);
        tokens::income(&icon(&mut x, 1.0, 17.0), face.income);
        (0..face.link_icons).for_each(|_| {
            tokens::link_icon(&icon(&mut x, 1.0, 17.0).part((10.0, 10.0), (90.0, 90.0)))
        });
    });
}

/// All of a tile's figures in words.
pub fn explain(ui: &mut Ui, title: &str, face: &TileFace, era: Era) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.label(RichText::new(capitalised(title)).font(fonts::bold(15.0)));
    let cubes = [(Resource::Coal, face.coal), (Resource::Iron, face.iron)];
    let cubes = cubes.into_iter().filter(|&(_, cubes)| cubes > 0);
    let cost = [pounds(face.cost)]
        .into_iter()
        .chain(cubes.map(|(resource, cubes)| resource.amount(cubes)));
    ui.label(tr!("Costs {price}", price = all_of(cost)));
    ui.label(match (face.industry.resource(), face.beer) {
        (Some(resource), _) => tr!(
            "It is built with {stock}, and flips when empty",
            stock = resource.amount(output(face, era))
        ),
        (None, 0) => tr!("Flips when sold, which takes no beer").to_owned(),
        (None, barrels) => tr!("Flips when sold, which takes {barrels} beer", barrels),
    });
    ui.label(tr!(
        "Flipped: {vp} VP, {spaces}, {icons}",
        vp = face.vp,
        spaces = trn!("{n} income space", "{n} income spaces", n = face.income),
        icons = trn!("{n} link icon", "{n} link icons", n = face.link_icons)
    ));
    for era in Era::ALL.into_iter().filter(|&era| !face.is_allowed_in(era)) {
        ui.weak(tr!("Cannot be built in the {era}", era = era.name()));
    }
    if face.level == 1 && era == Era::Canal {
        ui.weak(tr!("Leaves the board when the canal era ends"));
    }
    if face.lightbulb {
        ui.weak(tr!("Cannot be developed"));
    }
}
