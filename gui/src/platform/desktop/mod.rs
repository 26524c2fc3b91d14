//! The platform of a desktop: files, threads and the system's own dialogs.

mod dialogs;
mod disk;
mod speaker;
mod threads;

use std::rc::Rc;
use std::time::Duration;

use egui::{UserAttentionType, ViewportCommand};
use parlour_framework::Catalogue;

pub use disk::{Disk, DiskFile};

use super::{Notifier, Platform, Waker};

pub fn platform(disk: Disk, catalogue: Catalogue, program: Option<(String, Duration)>) -> Platform {
    let waker = Waker::default();
    Platform {
        server_database: disk.server_database(),
        home: None,
        storage: Rc::new(disk),
        jobs: Rc::new(threads::Threads { catalogue, program, waker: waker.clone() }),
        dialogs: Rc::new(dialogs::SystemDialogs { waker: waker.clone() }),
        notifier: Rc::new(Desktop(waker.clone(), speaker::Speaker::default())),
        waker,
    }
}

struct Desktop(Waker, speaker::Speaker);

impl Notifier for Desktop {
    fn play(&self, samples: Vec<f32>) {
        self.1.play(samples);
    }

    fn beckon(&self) {
        let Some(ctx) = self.0.window() else { return };
        if ctx.input(|input| input.viewport().focused) != Some(true) {
            let attention = UserAttentionType::Informational;
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(attention));
        }
    }

    fn raise(&self) {
        let Some(ctx) = self.0.window() else { return };
        // Wayland lets no program restore its own window.
        self.beckon();
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        ctx.send_viewport_cmd(ViewportCommand::Focus);
    }
}
