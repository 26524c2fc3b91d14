//! The window's time.

use web_time::Instant;

/// egui's time, which tests control, kept running while a minimised window draws no frame.
#[derive(Default)]
pub(crate) struct Clock {
    /// The time of the last frame, and when it was first seen.
    frame: Option<(f64, Instant)>,
}

impl Clock {
    /// In seconds.
    pub fn now(&mut self, ctx: &egui::Context) -> f64 {
        let time = ctx.input(|input| input.time);
        match self.frame {
            Some((last, seen)) if last == time => time + seen.elapsed().as_secs_f64(),
            _ => self.frame.insert((time, Instant::now())).0,
        }
    }
}
