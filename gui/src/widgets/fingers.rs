//! What touches mean. egui takes the first finger for a mouse, and this mends that input:
//!
//! - A finger that is held still becomes a pointer that rests there, until the next touch. So all
//!   that hovering shows can be had by touch, and looking never chooses.
//! - A pinch, or a touch that the system cancels, is never a click.

use egui::{
    Context, Event, InputOptions, Modifiers, PointerButton, Pos2, RawInput, TouchId, TouchPhase,
    Ui, Vec2,
};

use super::screen::Pointing;

/// A touch that lasts longer than this many seconds is no tap.
const HOLD: f64 = 0.5;
/// In seconds, for a mouse.
pub(super) const TOOLTIP_DELAY: f32 = 0.25;
/// How far a finger may wander in a tap, in points.
const WOBBLE: f32 = 12.0;

#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<TouchId>,
    /// The first finger's touch, while egui takes it for a pressed button.
    press: Option<Press>,
    /// Whether the pointer is to stay when the finger lifts.
    lingers: bool,
}

struct Press {
    pos: Pos2,
    /// Whether it has been held on a control for too long to be a tap.
    is_held: bool,
    is_pinch: bool,
}

impl Press {
    /// Lets go in such a way that egui sees no click.
    fn abandon(&self) -> [Event; 3] {
        let (pos, button, modifiers) = (self.pos, PointerButton::Primary, Modifiers::NONE);
        [
            Event::PointerMoved(pos + Vec2::splat(2.0 * WOBBLE)),
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button, pressed: false, modifiers },
        ]
    }
}

impl Fingers {
    fn mend(&mut self, event: Event, mended: &mut Vec<Event>) {
        match event {
            Event::PointerButton { pos, pressed: true, .. } => {
                let is_pinch = self.down.len() > 1;
                (self.press, self.lingers) = (Some(Press { pos, is_held: false, is_pinch }), false);
                // A browser does not say that the pointer has come there.
                mended.extend([Event::PointerMoved(pos), event]);
            }
            Event::PointerButton { .. } => match self.press.take() {
                Some(press) if press.is_pinch => mended.extend(press.abandon()),
                Some(_) => mended.push(event),
                None => {}
            },
            Event::PointerMoved(pos) => {
                self.press.iter_mut().for_each(|press| press.pos = pos);
                mended.push(event);
            }
            Event::PointerGone if self.lingers => {}
            Event::Touch { id, phase, .. } => {
                self.follow(id, phase, mended);
                mended.push(event);
            }
            _ => mended.push(event),
        }
    }

    fn follow(&mut self, id: TouchId, phase: TouchPhase, mended: &mut Vec<Event>) {
        self.down.retain(|&other| other != id);
        if matches!(phase, TouchPhase::Start | TouchPhase::Move) {
            self.down.push(id);
        }
        if let Some(press) = self.press.as_mut().filter(|_| self.down.len() > 1) {
            (press.is_pinch, self.lingers) = (true, false);
        }
        if let Some(press) = self.press.take_if(|_| phase == TouchPhase::Cancel) {
            mended.extend(press.abandon().into_iter().chain([Event::PointerGone]));
        }
    }
}

impl egui::Plugin for Fingers {
    fn debug_name(&self) -> &'static str {
        "fingers"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let has = |test: fn(&Event) -> bool| input.events.iter().any(test);
        let is_touch = !self.down.is_empty() || has(|event| matches!(event, Event::Touch { .. }));
        if is_touch || has(|event| matches!(event, Event::PointerButton { pressed: true, .. })) {
            Pointing::with(ctx, |pointing| pointing.touch = is_touch);
            let usual = InputOptions::default();
            ctx.options_mut(|options| {
                let taps = &mut options.input_options;
                taps.max_click_duration = if is_touch { HOLD } else { usual.max_click_duration };
                taps.max_click_dist = if is_touch { WOBBLE } else { usual.max_click_dist };
            });
            // A tooltip must not come while letting go would still choose.
            let delay = if is_touch { HOLD as f32 } else { TOOLTIP_DELAY };
            if ctx.global_style().interaction.tooltip_delay != delay {
                ctx.all_styles_mut(|style| style.interaction.tooltip_delay = delay);
            }
        }
        if !is_touch {
            return;
        }
        let mut mended = Vec::new();
        if let Some(Press { pos, .. }) = self.press.take_if(|press| press.is_held) {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            mended.push(Event::PointerButton { pos, button, pressed: false, modifiers });
        }
        for event in std::mem::take(&mut input.events) {
            self.mend(event, &mut mended);
        }
        input.events = mended;
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        if let Some(press) = self.press.as_mut().filter(|press| !press.is_pinch) {
            press.is_held = ctx.interaction_snapshot(|snapshot| snapshot.long_touched.is_some());
            let (origin, began, now) = ctx.input(|input| {
                (input.pointer.press_origin(), input.pointer.press_start_time(), input.time)
            });
            self.lingers = origin.is_some_and(|origin| origin.distance(press.pos) <= WOBBLE)
                && began.is_some_and(|began| now - began > HOLD);
            if press.is_held {
                ctx.request_repaint();
            }
        }
        let settles = |it: &mut Pointing| std::mem::replace(&mut it.settled, it.touch) != it.touch;
        if !ctx.input(|input| input.pointer.any_down()) && Pointing::with(ctx, settles) {
            ctx.request_repaint();
        }
    }
}
