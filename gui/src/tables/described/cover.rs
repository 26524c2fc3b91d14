//! The launcher's picture of a described game: its table, some way into a game.

use egui::{Painter, Rect};
use parlour_framework::client::{Source, Tie};
use parlour_framework::layout::{Face, Group, Layout};
use parlour_framework::{Entry, Record};

use super::arrange::{self, Form};
use super::{cloth, faces};

/// How many steps into the game the picture is.
const STEPS: usize = 23;

pub(crate) struct Cover(Vec<Group<Tie>>);

impl Cover {
    /// `None` for a game with no layout.
    pub fn of(entry: &Entry) -> Option<Self> {
        let record = Record::new(entry.info.id, entry.info.min_players);
        let mut client = entry.client(Source::Record { record: &record, until: None }).ok()?;
        let mut shown: Layout<Tie> = client.described()?.layout;
        for step in 0..STEPS {
            let Some(seat) = client.to_move() else { break };
            client.whole_game()?.set_viewer(Some(seat));
            shown = client.described()?.layout;
            client.press(step * 7 % client.buttons().len().max(1));
        }
        let seen = shown.groups.into_iter().filter(|(seat, group)| {
            !group.things.is_empty() && (seat.is_none() || *seat == client.viewer())
        });
        let untitled = |(_, mut group): (_, Group<Tie>)| {
            group.title.clear();
            // Its figure and name would be too small to read.
            group.things.retain(|thing| !matches!(thing.face, Face::Counter(_)));
            group
        };
        Some(Self(seen.map(untitled).collect()))
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        painter.rect_filled(rect, 0, faces::CLOTH);
        let room = rect.shrink(rect.height() * 0.05);
        // Margins have least sizes, so a small picture is laid out large and then shrunk.
        let scale = (room.height() / 240.0).clamp(0.01, 1.0);
        let groups: Vec<&Group<Tie>> = self.0.iter().filter(|group| !group.is_small).collect();
        let (spreads, size) = cloth::fit(&groups, room.size() / scale, 140.0);
        for mut spread in spreads {
            spread.scale(scale);
            spread.shift((room.center() - size * scale / 2.0).to_vec2());
            faces::ground(painter, &spread);
            for placed in &spread.things {
                faces::face(
                    painter,
                    placed.rect,
                    &placed.thing.face,
                    &placed.thing.name,
                    placed.form,
                );
                for (held, rect) in
                    placed.thing.held.iter().zip(arrange::held(placed.thing, placed.rect))
                {
                    faces::face(painter, rect, &held.face, &held.name, Form::Loose);
                }
            }
        }
    }
}
