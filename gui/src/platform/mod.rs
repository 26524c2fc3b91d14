//! What differs between a desktop and a browser, each behind a small interface.

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;

mod clock;
mod dialogs;
mod job;
mod notifier;
mod storage;

use std::rc::Rc;

pub(crate) use clock::local_time;
pub use dialogs::{Dialogs, FileAnswer, FileRequest, UserFile};
pub use job::{Job, Jobs, Results, SeatedProgram, Waker};
pub use notifier::{Notifier, Permission};
pub use storage::{Storage, Stored};

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// All that the window needs of the system that it runs on.
#[derive(Clone)]
pub struct Platform {
    pub storage: Rc<dyn Storage>,
    pub jobs: Rc<dyn Jobs>,
    pub dialogs: Rc<dyn Dialogs>,
    pub notifier: Rc<dyn Notifier>,
    pub waker: Waker,
    /// The database of the server that this computer hosts.
    #[cfg(not(target_arch = "wasm32"))]
    pub server_database: std::path::PathBuf,
    /// The address of the server that this page came from. A static host is none.
    pub home: Option<String>,
}
