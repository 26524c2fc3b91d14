//! Moves as they are seen and heard. The table always shows the game as it is, and can be played on
//! at once: this only adds pictures of how it came to be so.

use std::ops::RangeInclusive;

use egui::emath::easing::{cubic_in_out, cubic_out};
use egui::{Align2, Id, LayerId, Order, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::client::Host;
use crate::sound::Sound;
use crate::widgets::{Cue, Effect, FrameNotes, Playing, Theme, fonts, ink_on, shown_moves};

/// In seconds at the normal tempo: how long a cue takes, and the most from one to the next.
const CUE: f64 = 0.55;
const STAGGER: f64 = 0.25;
/// All of a move's cues begin within this time, so that it is over when a bot moves next.
const MOVE: f64 = 0.6;
/// From one move to the next in a replay.
const REPLAYED: f64 = 1.3;
/// Of more moves that come at once, only the last are shown.
const MOST_MOVES: usize = 3;

#[derive(Default)]
pub(super) struct Animation {
    queue: Vec<Timed>,
    seen: Option<Seen>,
    is_replay: bool,
}

struct Timed {
    cue: Cue,
    move_number: usize,
    start: f64,
    length: f64,
    has_sounded: bool,
}

/// How far the game had come at the last look.
#[derive(Clone, Copy)]
struct Seen {
    revision: u64,
    is_past: bool,
    moves: usize,
    /// How many cues the unfinished move had.
    drafted: usize,
}

impl Animation {
    /// Queues what has happened since the last frame. Gives the sounds that are due.
    pub fn follow(&mut self, table: &Host, now: f64, tempo: f64) -> Vec<Sound> {
        let mut sounds: Vec<Sound> = self.notice(table, now, tempo).into_iter().collect();
        for timed in self.queue.iter_mut().filter(|timed| timed.start <= now) {
            if !std::mem::replace(&mut timed.has_sounded, true) {
                sounds.extend(match timed.cue.effect {
                    Effect::Lands => Some(Sound::Knock),
                    Effect::Flips => Some(Sound::Flip),
                    Effect::Says(_) => Some(Sound::Coin),
                    Effect::Travels { .. } => None,
                });
            }
        }
        self.queue.retain(|timed| now < timed.start + timed.length);
        sounds.dedup();
        sounds
    }

    /// Gives a knock for a move that has nothing to show.
    fn notice(&mut self, table: &Host, now: f64, tempo: f64) -> Option<Sound> {
        let game = table.game();
        if self.seen.is_some_and(|seen| seen.revision == game.revision()) {
            return None;
        }
        let (moves, is_past) = (shown_moves(game), game.at().is_some());
        let drafted = table.cues(moves + 1).len();
        let seen =
            self.seen.replace(Seen { revision: game.revision(), is_past, moves, drafted })?;
        let has_jumped = is_past != seen.is_past || (is_past && moves > seen.moves + 1);
        if has_jumped || (moves, drafted) < (seen.moves, seen.drafted) {
            self.queue.clear();
            return None;
        }
        let mut cues = Vec::new();
        for number in (seen.moves + 1).max((moves + 1).saturating_sub(MOST_MOVES))..=moves + 1 {
            let old = if number == seen.moves + 1 { seen.drafted } else { 0 };
            cues.extend(table.cues(number).into_iter().skip(old).map(|cue| (number, cue)));
        }
        if cues.is_empty() || tempo == 0.0 {
            return (moves > seen.moves).then_some(Sound::Knock);
        }
        self.queue.retain(|timed| timed.start <= now);
        self.is_replay = false;
        self.schedule(cues, now, tempo);
        None
    }

    /// Shows these moves again, one after the other.
    pub fn replay(&mut self, table: &Host, moves: RangeInclusive<usize>, now: f64, tempo: f64) {
        let tempo = if tempo == 0.0 { 1.0 } else { tempo };
        (self.queue, self.is_replay) = (Vec::new(), true);
        let mut start = now + 0.3;
        for number in moves {
            let cues: Vec<_> = table.cues(number).into_iter().map(|cue| (number, cue)).collect();
            if !cues.is_empty() {
                self.schedule(cues, start, tempo);
                start += REPLAYED * tempo;
            }
        }
    }

    fn schedule(&mut self, cues: Vec<(usize, Cue)>, start: f64, tempo: f64) {
        let stagger = STAGGER.min(MOVE / cues.len() as f64) * tempo;
        self.queue.extend(cues.into_iter().zip(0..).map(|((move_number, cue), at)| Timed {
            cue,
            move_number,
            start: start + stagger * f64::from(at),
            length: CUE * tempo,
            has_sounded: false,
        }));
    }

    /// The move that a replay has come to.
    pub fn replayed(&self) -> Option<usize> {
        self.queue.first().filter(|_| self.is_replay).map(|timed| timed.move_number)
    }

    pub fn playing(&self, now: f64) -> Playing {
        let progress = |timed: &Timed| ((now - timed.start) / timed.length).clamp(0.0, 1.0) as f32;
        Playing(self.queue.iter().map(|timed| (timed.cue.clone(), progress(timed))).collect())
    }
}

/// Paints the cues over the table in `area`, once that has said where its things are.
pub(super) fn paint(ctx: &egui::Context, area: Rect, icon: fn(&Painter, Rect, &str) -> bool) {
    let (playing, places) =
        FrameNotes::with(ctx, |notes| (notes.playing.clone(), std::mem::take(&mut notes.places)));
    let layer = LayerId::new(Order::Middle, Id::unique("cues"));
    let (painter, theme) = (ctx.layer_painter(layer).with_clip_rect(area), Theme::of(ctx));
    let place = |id: &str| places.iter().find(|(own, _)| own == id).map(|&(_, rect)| rect);
    for &(ref cue, progress) in &playing.0 {
        ctx.request_repaint();
        let Some(rect) = place(&cue.at).filter(|_| progress > 0.0) else { continue };
        let mut fading = painter.clone();
        fading.set_opacity((3.0 - 3.0 * progress).min(1.0));
        match &cue.effect {
            Effect::Lands | Effect::Flips => {
                let ring = Stroke::new(3.0 * (1.0 - progress), theme.selected);
                let spread = rect.expand(12.0 * cubic_out(progress));
                fading.rect_stroke(spread, 10, ring, StrokeKind::Outside);
            }
            Effect::Travels { icon: name, from } => {
                let Some(from) = place(from) else { continue };
                let hop = vec2(0.0, -90.0 * progress * (1.0 - progress));
                let centre = from.center().lerp(rect.center(), cubic_in_out(progress)) + hop;
                painter.circle(centre, 16.0, Theme::LIGHT.raised, (1.2, Theme::LIGHT.ink));
                icon(&painter, Rect::from_center_size(centre, Vec2::splat(24.0)), name);
            }
            Effect::Says(words) => {
                let ink = ink_on(theme.accent);
                let galley = painter.layout_no_wrap(words.clone(), fonts::bold(16.0), ink);
                let centre = rect.center() - vec2(0.0, 10.0 * cubic_out(progress));
                let label = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
                fading.rect_filled(label.expand2(vec2(8.0, 1.0)), 11, theme.accent);
                fading.galley(label.min, galley, ink);
            }
        }
    }
}
