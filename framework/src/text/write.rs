//! Replacing a file so that no crash can damage it.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{ReadError, decode};
use crate::tr;

const PREFIX: &str = ".parlour-";
const SUFFIX: &str = ".tmp";
/// No write takes this long, so a temporary file of this age was left by a program that was killed.
const ABANDONED: Duration = Duration::from_secs(120);

/// Replaces a file by writing, syncing and renaming, so that at any moment it holds either the old
/// text or the new. The file keeps its permissions, and a symbolic link keeps pointing at it. The
/// folder must exist.
///
/// # Errors
///
/// If the system refuses, or if [`read`](super::read()) would refuse the text. The old file is
/// then as it was.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    decode(text.as_bytes()).map_err(unreadable)?;
    replace(path, text.as_bytes())
}

/// The same for any bytes.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = follow_links(path)?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other(tr!("A folder or a device has that name")));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));

    let temporary = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        // Unlike the default, this gives the file the permissions of any other new file.
        .make_in(folder, |path| File::create_new(path))?;
    let (mut file, mut temporary) = temporary.into_parts();
    if let Some(old) = &old {
        inherit(&file, old);
    }
    file.write_all(bytes)?;
    unless_unsupported(file.sync_all())?;
    drop(file);

    patiently(is_held_up, || fs::rename(&temporary, &path))?;
    temporary.disable_cleanup(true);
    // Not every system can open a folder to sync the rename, and the text is safe either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    if is_due_a_sweep(folder) {
        sweep(folder);
    }
    Ok(())
}

fn unreadable(cause: ReadError) -> io::Error {
    match cause {
        ReadError::TooLarge => io::Error::new(
            ErrorKind::FileTooLarge,
            tr!("The file would be larger than 8 MiB, the most that Parlour reads"),
        ),
        _ => io::Error::new(ErrorKind::InvalidData, tr!("The file would not be read back as text")),
    }
}

/// Where a chain of symbolic links ends. Unlike `canonicalize`, it needs no file to be there.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(tr!("The name is a symbolic link that leads round in a circle")))
}

/// Some file systems have no owners or permissions, which must not cost a save.
fn inherit(file: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    let _ = file.set_permissions(old.permissions());
}

/// Some network shares cannot sync. Any other failure means that the text may not be on the disk.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    // What std does not class as unsupported: ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED on
    // Windows, and ENOTTY and ENOTSUP on macOS.
    const CODES: &[i32] = if cfg!(windows) {
        &[1, 50]
    } else if cfg!(target_os = "macos") {
        &[25, 45]
    } else {
        &[]
    };
    synced.or_else(|error| {
        let unsupported = matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| CODES.contains(&code));
        if unsupported { Ok(()) } else { Err(error) }
    })
}

/// On Windows a virus scanner or an indexer that has a file open blocks its renaming, with
/// ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION or ERROR_LOCK_VIOLATION.
fn is_held_up(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// Tries again for about a second, as long as the failure is one that passes.
fn patiently(
    passes: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in (0..10).map(|doublings| Duration::from_millis(1 << doublings)) {
        match attempt() {
            Err(error) if passes(&error) => std::thread::sleep(pause),
            outcome => return outcome,
        }
    }
    attempt()
}

/// A folder may hold thousands of saves, so it is listed at the first write and seldom after.
fn is_due_a_sweep(folder: &Path) -> bool {
    static SWEPT: Mutex<BTreeMap<PathBuf, Instant>> = Mutex::new(BTreeMap::new());
    let mut swept = SWEPT.lock().unwrap_or_else(PoisonError::into_inner);
    swept.retain(|_, when| when.elapsed() < ABANDONED);
    let due = !swept.contains_key(folder);
    if due {
        swept.insert(folder.to_owned(), Instant::now());
    }
    due
}

fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let ours =
            name.to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if ours && age().is_some_and(|age| age > ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often a rename that fails `failures` times in that way is tried, and whether it succeeds.
    fn rename(failures: usize, kind: ErrorKind) -> (usize, bool) {
        let mut attempts = 0;
        let outcome = patiently(
            |error| error.kind() == ErrorKind::ResourceBusy,
            || {
                attempts += 1;
                if attempts > failures { Ok(()) } else { Err(kind.into()) }
            },
        );
        (attempts, outcome.is_ok())
    }

    #[test]
    fn a_rename_that_is_held_up_is_tried_again_but_not_for_ever() {
        assert_eq!(rename(3, ErrorKind::ResourceBusy), (4, true));
        assert_eq!(rename(usize::MAX, ErrorKind::ResourceBusy), (11, false));
        assert_eq!(rename(3, ErrorKind::NotFound), (1, false));
    }

    #[test]
    fn only_a_sync_that_is_unsupported_is_forgiven() {
        assert!(unless_unsupported(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn linux_has_three_ways_to_say_that_a_sync_is_unsupported() {
        let forgiven = |code| unless_unsupported(Err(io::Error::from_raw_os_error(code))).is_ok();
        let (einval, enosys, eopnotsupp, eio) = (22, 38, 95, 5);
        assert_eq!([einval, enosys, eopnotsupp, eio].map(forgiven), [true, true, true, false]);
    }
}
