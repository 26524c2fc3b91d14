//! The system's file dialogs, and typed paths.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::disk::DiskFile;
use super::threads::spawn;
use crate::platform::{Dialogs, FileAnswer, FileRequest, Job, UserFile, Waker};

/// rfd reports a desktop with no dialogs as a cancel, but quicker than any hand.
const QUICKEST_HAND: Duration = Duration::from_millis(500);

pub(super) struct SystemDialogs {
    pub waker: Waker,
}

impl Dialogs for SystemDialogs {
    fn ask(&self, request: &FileRequest) -> Job<FileAnswer> {
        let dialog = rfd::AsyncFileDialog::new()
            .add_filter(request.extensions.join(", ").to_uppercase(), &request.extensions)
            .add_filter(parlour_framework::tr!("All files"), &["*"]);
        // macOS wants the dialog made on this thread. Any thread may wait for it.
        match &request.new_name {
            Some(name) => self.wait(dialog.set_file_name(name).save_file()),
            None => self.wait(dialog.pick_file()),
        }
    }

    /// As a shell would take it: without quotes, and with `~/` for the home folder.
    fn at_path(&self, typed: &str) -> Arc<dyn UserFile> {
        let typed = typed.trim().trim_matches('"');
        let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(typed),
        };
        Arc::new(DiskFile(path))
    }
}

impl SystemDialogs {
    fn wait(
        &self,
        dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    ) -> Job<FileAnswer> {
        let opened = Instant::now();
        spawn(&self.waker, move |_, send| {
            send(match pollster::block_on(dialog) {
                Some(file) => FileAnswer::Chosen(Arc::new(DiskFile(file.into()))),
                None if opened.elapsed() < QUICKEST_HAND => FileAnswer::Unavailable,
                None => FileAnswer::Cancelled,
            });
        })
    }
}
