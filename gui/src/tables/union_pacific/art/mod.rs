//! The pieces and cards, painted at any size.

mod cards;
mod colours;
mod track;
mod train;

use egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};
use union_pacific::{Company, Share, Track, TrackCard};

pub(super) use cards::{caption, certificate, dividend_card, track_card};
pub(super) use colours::{GOLD, INK, IVORY, SHARE_BACK, SILVER, TRACK_BACK, colour};
pub(super) use track::{GAUGE, SPACE, pale_track, space, swatch, track};
pub(super) use train::{LINE, STATION, TAG, TRAIN, engraving, line, station, tag, train};

use crate::widgets::{self, CARD_ASPECT, fonts, ink_on};

/// The share's two letters on a plate of its colour.
pub(super) fn plate(painter: &Painter, rect: Rect, share: Share) {
    let fill = colour(share);
    let dark = widgets::Theme::of(painter.ctx()).dark;
    let edge = fill.lerp_to_gamma(if dark { IVORY } else { INK }, 0.5);
    painter.rect(rect, rect.height() * 0.2, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    let font = fonts::bold((rect.height() * 0.7).min(rect.width() * 0.54));
    widgets::lettering(
        painter,
        rect.center(),
        Align2::CENTER_CENTER,
        share.mark(),
        font,
        ink_on(fill),
    );
}

/// The icons of "How to play" and the lesson. False for an unknown name.
pub(super) fn icon(painter: &Painter, rect: Rect, name: &str) -> bool {
    let card = Rect::from_center_size(rect.center(), rect.size() * vec2(CARD_ASPECT, 1.0));
    let strip = Rect::from_center_size(rect.center(), rect.size() * vec2(1.0, 0.6));
    if let Some(share) = Share::ALL.into_iter().find(|share| share.id() == name) {
        plate(painter, rect.shrink2(vec2(0.0, rect.height() * 0.1)), share);
    } else if let Some(kind) = Track::ALL.into_iter().find(|track| track.id() == name) {
        swatch(painter, strip, kind);
    } else {
        match name {
            "train" => train(painter, rect.center(), rect.width() / TRAIN.x, Company::Miami),
            "line" => line(
                painter,
                [rect.left_center(), rect.right_center()],
                rect.height() * 0.36,
                Company::Miami,
            ),
            "station" => station(painter, rect.center(), rect.width() / STATION.x, Company::Miami),
            "space" => space(painter, rect.center(), rect.width() / 11.0, true),
            "deck" => widgets::card_back(painter, card, SHARE_BACK),
            "dividend" => cards::coin(painter, rect.center(), rect.width() * 0.48, "$"),
            "wild" => {
                widgets::card_face(painter, card);
                track_card(painter, card, TrackCard::Wild);
            }
            _ => return false,
        }
    }
    true
}
