//! Where the desktop's window was, so that it opens there again.

use egui::{Pos2, Vec2, ViewportCommand};
use serde::{Deserialize, Serialize};

/// In seconds. A window that is being dragged is not written down at every step.
const REST: f64 = 0.5;

/// In the system's points, whatever the interface's size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placement {
    size: [u16; 2],
    /// Wayland tells no window where it is.
    position: Option<[i32; 2]>,
    maximized: bool,
    /// The size of the screen that it was on.
    screen: Option<[u16; 2]>,
}

impl Placement {
    /// `None` while the window is minimised or fills the screen, or if it is no real one.
    fn now(ctx: &egui::Context) -> Option<Self> {
        let (window, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        if window.minimized == Some(true) || window.fullscreen == Some(true) {
            return None;
        }
        let whole = |size: Vec2| [size.x, size.y].map(|side| (side * zoom).round() as u16);
        let corner = |at: Pos2| [at.x, at.y].map(|place| (place * zoom).round() as i32);
        Some(Self {
            size: whole(window.inner_rect.unwrap_or(ctx.content_rect()).size()),
            position: window.outer_rect.map(|rect| corner(rect.min)),
            maximized: window.maximized?,
            screen: window.monitor_size.map(whole),
        })
    }
}

#[derive(Default)]
pub(crate) struct Placer {
    /// Where the window is, and since when.
    seen: Option<(Placement, f64)>,
}

impl Placer {
    /// Puts the window where it was `kept`, and then keeps that up to date. True if it has changed.
    pub fn follow(&mut self, ctx: &egui::Context, kept: &mut Option<Placement>) -> bool {
        let (Some(now), time) = (Placement::now(ctx), ctx.input(|input| input.time)) else {
            return false;
        };
        let since = match self.seen {
            Some((seen, since)) if seen == now => since,
            Some(_) => time,
            None => {
                restore(ctx, now, *kept);
                time
            }
        };
        self.seen = Some((now, since));
        let now = match *kept {
            Some(before) if now.maximized => Placement { maximized: true, ..before },
            _ => now,
        };
        if *kept != Some(now) && time - since < REST {
            ctx.request_repaint_after_secs(REST as f32);
            return false;
        }
        kept.replace(now) != Some(now)
    }
}

fn restore(ctx: &egui::Context, now: Placement, kept: Option<Placement>) {
    let Placement { size, position, maximized, screen } = kept.unwrap_or(now);
    let [width, height] = now.screen.unwrap_or([u16::MAX; 2]);
    let fitted = [size[0].min(width), size[1].min(height)].map(|side| f32::from(side.max(340)));
    ctx.send_viewport_cmd(ViewportCommand::InnerSize(Vec2::from(fitted) / ctx.zoom_factor()));
    // On another screen the old place may be out of sight.
    if let Some(corner) = position.filter(|_| kept.is_some() && screen == now.screen) {
        let corner = Pos2::from(corner.map(|place| place as f32));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(corner / ctx.zoom_factor()));
    }
    // A title bar and a task bar need room too.
    if maximized || (kept.is_none() && size[1].saturating_add(80) > height) {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}
