//! Asking the user for a file.

use std::io;
use std::sync::Arc;

use parlour_framework::text::ReadError;

use super::job::Job;

pub trait Dialogs {
    /// Opens the system's dialog, which never holds up a frame.
    fn ask(&self, request: &FileRequest) -> Job<FileAnswer>;
    /// The file at a path that was typed.
    fn at_path(&self, typed: &str) -> Arc<dyn UserFile>;
}

#[derive(Clone)]
pub struct FileRequest {
    /// Without their dots, the usual one first.
    pub extensions: Vec<&'static str>,
    /// For a file to write, the name that is offered.
    pub new_name: Option<String>,
}

pub enum FileAnswer {
    Chosen(Arc<dyn UserFile>),
    Cancelled,
    /// This system has no dialogs.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Unavailable,
}

/// A file that the user has chosen.
pub trait UserFile: Send + Sync {
    /// The file's name, without its folder.
    fn name(&self) -> String;
    /// All that the user needs to find it.
    fn place(&self) -> String;
    fn exists(&self) -> bool;
    fn read(&self) -> Result<String, ReadError>;
    /// Refuses at once a file of more than `most` bytes.
    fn read_bytes(&self, most: u64) -> io::Result<Vec<u8>>;
    fn write(&self, text: &str) -> io::Result<()>;
}

pub(super) fn too_large(most: u64) -> io::Error {
    let cause = parlour_framework::tr!(
        "It is larger than {size} MiB, the most that Parlour reads",
        size = most >> 20
    );
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}
