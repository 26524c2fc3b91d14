//! The platform of a web page. What touches the document is in `web/page`, and is called through
//! [`page`].

pub mod page;

mod files;
mod storage;
mod workers;

use std::rc::Rc;

pub use files::Upload;

use super::{Notifier, Permission, Platform, Waker};

pub fn platform(catalogue_paths: fn(&str) -> String) -> Platform {
    let waker = Waker::with_alarm(page::nudge);
    Platform {
        storage: Rc::new(storage::LocalStorage),
        jobs: Rc::new(workers::Workers { waker: waker.clone(), catalogue_paths }),
        dialogs: Rc::new(files::Pickers(waker.clone())),
        notifier: Rc::new(Notifications),
        home: page::is_served().then(page::root),
        waker,
    }
}

struct Notifications;

impl Notifier for Notifications {
    fn beckon(&self) {
        page::beckon();
    }

    fn play(&self, samples: Vec<f32>) {
        page::play_sound(&samples, crate::sound::RATE);
    }

    /// No page may raise itself.
    fn raise(&self) {}

    fn permission(&self) -> Option<Permission> {
        serde_json::from_value(page::permission()?.into()).ok()
    }

    fn ask_permission(&self) {
        page::ask_permission();
    }
}
