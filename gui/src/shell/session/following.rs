//! Helping the player to follow the others: the recap, the move that is pointed at, and the chime.

use std::ops::RangeInclusive;

use egui::{Button, RichText, Ui};
use parlour_framework::{tr, trn};
use parlour_server::protocol::Clock;

use super::Session;
use crate::client::LocalGame;
use crate::shell::command::{Command, GameCommand};
use crate::shell::settings::Settings;
use crate::sound::Sound;
use crate::widgets::{self, Cue, FrameNotes, fonts};

/// A turn that comes sooner than this many seconds after the last needs no chime.
const LONG_WAIT: f64 = 4.0;

impl Session {
    /// The numbers of the moves since the viewer's last.
    pub(super) fn news(&self) -> RangeInclusive<usize> {
        let game = self.client.game();
        widgets::first_news(game)..=widgets::shown_moves(game)
    }

    /// Whether to open on the recap, since the player has been away for long.
    pub fn greets_with_recap(&self) -> bool {
        let clock = self.client.online().map(|table| &table.sight().clock);
        matches!(clock, Some(Clock::Days { .. }))
            && self.client.game().viewer().is_some()
            && !self.news().is_empty()
    }

    /// Tells the widgets of the coming frame what to ring and what is in motion.
    pub fn brief(&mut self, notes: &mut FrameNotes, now: f64, settings: &Settings) {
        let (table, tempo) = (&self.client.table, settings.animation.tempo());
        if std::mem::take(&mut self.wants_replay) {
            self.animation.replay(table, self.news(), now, tempo);
        }
        for sound in self.animation.follow(table, now, tempo) {
            self.sound(sound, settings);
        }
        notes.playing = self.animation.playing(now);
        notes.lit_move = self.animation.replayed().or(self.pointed_move);

        let game = self.client.game();
        let lesson = self.lesson.as_ref().filter(|_| game.at().is_none());
        notes.pointed = lesson.map(|lesson| lesson.pointed(game)).unwrap_or_default();
        let cues = self.pointed_move.map(|number| table.cues(number)).unwrap_or_default();
        notes.pointed.extend(cues.iter().flat_map(Cue::things).map(|id| format!("#{id}")));
    }

    /// Notes which line of the log was pointed at in this frame. True if that has changed.
    pub fn point_at_move(&mut self, number: Option<usize>) -> bool {
        std::mem::replace(&mut self.pointed_move, number) != number
    }

    pub(super) fn chime(&mut self, now: f64, settings: &Settings) {
        let game = self.client.game();
        let is_awaited = self.client.local_state().and_then(LocalGame::awaited).is_some();
        if game.at().is_some() {
            self.waiting_since = None;
        } else if !(game.is_acting() || is_awaited) {
            self.waiting_since.get_or_insert(now);
        } else if self.waiting_since.take().is_some_and(|since| now - since > LONG_WAIT) {
            self.sound(Sound::Chime, settings);
        }
    }

    fn sound(&self, sound: Sound, settings: &Settings) {
        settings.play(sound, self.client.platform().notifier.as_ref());
    }

    pub(super) fn recap(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let moves = self.news().count();
        let words = match moves {
            0 => tr!("Nothing is new since your last move").to_owned(),
            _ => trn!("{n} move since your last", "{n} moves since your last", n = moves),
        };
        let can_replay = self.news().any(|number| !self.client.table.cues(number).is_empty());
        egui::Sides::new().height(ui.spacing().interact_size.y).shrink_left().truncate().show(
            ui,
            |ui| ui.label(RichText::new(words).font(fonts::bold(14.0))),
            |ui| {
                if can_replay && ui.add(Button::new(tr!("Replay them"))).clicked() {
                    commands.push(GameCommand::Replay.into());
                }
            },
        );
        widgets::whole_log(ui, self.client.game());
    }
}
