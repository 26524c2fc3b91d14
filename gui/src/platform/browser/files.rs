//! Files come in by the browser's picker, and go out as downloads.

use std::io;
use std::sync::{Arc, OnceLock};

use parlour_framework::text::{self, LARGEST_FILE, ReadError};
use wasm_bindgen::closure::Closure;

use super::page;
use crate::platform::dialogs::too_large;
use crate::platform::{Dialogs, FileAnswer, FileRequest, Job, UserFile, Waker};

pub(super) struct Pickers(pub Waker);

impl Dialogs for Pickers {
    fn ask(&self, request: &FileRequest) -> Job<FileAnswer> {
        let (job, answer) = Job::channel(&self.0);
        if let Some(name) = &request.new_name {
            answer.send(FileAnswer::Chosen(self.at_path(name)));
            return job;
        }
        let chosen = move |name: Option<String>, size: f64, bytes: Option<Vec<u8>>| {
            let file = name.map(|name| Arc::new(Upload { name, size: size as u64, bytes }));
            answer.send(file.map_or(FileAnswer::Cancelled, |file| FileAnswer::Chosen(file)));
        };
        page::pick_file(&request.extensions.join(","), Closure::once_into_js(chosen));
        job
    }

    fn at_path(&self, typed: &str) -> Arc<dyn UserFile> {
        Arc::new(Download { name: typed.to_owned(), text: OnceLock::new() })
    }
}

/// A file that was picked or dropped.
pub struct Upload {
    pub name: String,
    pub size: u64,
    /// `None` if it is far too large, or could not be read.
    pub bytes: Option<Vec<u8>>,
}

impl UserFile for Upload {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn place(&self) -> String {
        self.name()
    }

    fn exists(&self) -> bool {
        true
    }

    fn read(&self) -> Result<String, ReadError> {
        if self.size > LARGEST_FILE {
            return Err(ReadError::TooLarge);
        }
        text::decode(&self.read_bytes(LARGEST_FILE)?)
    }

    fn read_bytes(&self, most: u64) -> io::Result<Vec<u8>> {
        if self.size > most {
            return Err(too_large(most));
        }
        self.bytes.clone().ok_or_else(|| {
            io::Error::other(parlour_framework::tr!("the browser could not read it"))
        })
    }

    fn write(&self, _text: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

struct Download {
    name: String,
    /// What was written. A page cannot look at its downloads.
    text: OnceLock<String>,
}

impl UserFile for Download {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn place(&self) -> String {
        format!("{} among your downloads", self.name)
    }

    fn exists(&self) -> bool {
        false
    }

    fn read(&self) -> Result<String, ReadError> {
        Ok(self.text.get().cloned().ok_or(io::Error::from(io::ErrorKind::NotFound))?)
    }

    fn read_bytes(&self, _most: u64) -> io::Result<Vec<u8>> {
        self.read().map(String::into_bytes).map_err(io::Error::other)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        page::download(&self.name, self.text.get_or_init(|| text.to_owned()));
        Ok(())
    }
}
