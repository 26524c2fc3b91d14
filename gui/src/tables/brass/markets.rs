//! The coal and iron markets.

use brass_birmingham::{Market, Resource};
use egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use parlour_framework::text::capitalised;
use parlour_framework::{tr, trn};

use super::art::tokens;
use super::frame::TableFrame;
use super::offers::Target;
use crate::widgets::{Pen, Screen, Theme, fonts, stamp};

pub const HEIGHT: f32 = 62.0;

pub fn show(ui: &mut Ui, rect: Rect, frame: &mut TableFrame<'_>) {
    let (top, bottom) = rect.split_top_bottom_at_fraction(0.5);
    for (resource, row) in [(Resource::Coal, top), (Resource::Iron, bottom)] {
        let Some(market) = frame.board.market(resource) else { continue };
        let row = row.shrink2(vec2(3.0, 1.0));
        let track = Rect::from_center_size(row.center(), vec2(row.width(), row.height().min(32.0)));
        stamp(ui.painter(), track, (resource, market.cubes()), |painter| {
            paint(painter, track, resource, market)
        });
        let label = trn!(
            "{resource} market: {n} cube, the next for £{price}",
            "{resource} market: {n} cubes, the next for £{price}",
            n = market.cubes(),
            resource = capitalised(resource.name()),
            price = market.price()
        );
        let rule = match resource {
            Resource::Coal => {
                tr!(
                    "Coal is bought only with no connected mine, and only where a merchant is connected."
                )
            }
            _ => tr!("Iron is bought only when no iron works has any. It needs no connection."),
        };
        let tip = tr!("{market}.\n{rule}", market = label, rule);
        let response = frame.spot(Target::Market(resource), label).tip(tip).show(ui, row);
        frame.note(Target::Market(resource), &response);
    }
}

/// The name and the going price, then two spaces over each price.
fn paint(painter: &Painter, rect: Rect, resource: Resource, market: Market) {
    let theme = Theme::of(painter.ctx());
    let name = |resource: Resource| {
        painter.layout_no_wrap(capitalised(resource.name()), fonts::bold(13.5), theme.ink)
    };
    let own = name(resource);
    painter.galley(rect.left_center() + vec2(1.0, -own.size().y / 2.0), own, theme.ink);
    // The two markets' tracks start level, after the longer name.
    let widest = name(Resource::Coal).size().x.max(name(Resource::Iron).size().x);
    let middle = rect.left_center() + vec2((widest + 16.0).max(44.0), 0.0);
    let coin = Rect::from_center_size(middle, Vec2::splat(24.0));
    tokens::coin(&Pen::new(painter, coin), &format!("£{}", market.price()));
    let track = rect.with_min_x(coin.right() + 4.0);
    let pitch = track.width() / 7.0;
    let side = ((pitch - 4.0) / 2.0).min(13.0);
    for space in 0..market.spaces() {
        let middle = track.left() + (f32::from(space / 2) + 0.5) * pitch;
        let cube = Rect::from_min_size(
            pos2(middle - side * f32::from(1 - space % 2), rect.top() + 2.0),
            Vec2::splat(side),
        );
        if space >= market.spaces() - market.cubes() {
            // Coal needs a pale ground in either theme.
            painter.rect_filled(cube.expand(0.5), 3, Theme::LIGHT.panel.gamma_multiply(0.75));
            tokens::resource(&Pen::new(painter, cube), resource);
        } else {
            painter.rect_stroke(
                cube.shrink(1.0),
                2,
                Stroke::new(1.0, theme.muted.gamma_multiply(0.35)),
                StrokeKind::Inside,
            );
        }
    }
    for price in 1..=market.spaces() / 2 {
        let foot = pos2(track.left() + (f32::from(price) - 0.5) * pitch, rect.bottom() + 1.0);
        painter.text(
            foot,
            Align2::CENTER_BOTTOM,
            format!("£{price}"),
            fonts::text(Screen::of(painter.ctx()).text(11.5)),
            theme.muted,
        );
    }
}
