//! Writing files, and showing other people's text.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use parlour_framework::text::{LARGEST_FILE, decode, quote, read, write};
use parlour_framework::{AnyMatch, Player};

#[test]
fn nothing_is_written_that_would_not_be_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let largest = "x".repeat(LARGEST_FILE as usize);
    write(file.path(), &largest).unwrap();
    let error = write(file.path(), &format!("{largest}y")).unwrap_err();
    assert!(error.to_string().contains("larger than 8 MiB"));
    assert!(read(file.path()).unwrap() == largest);
}

#[test]
fn a_last_character_that_is_cut_short_is_dropped() {
    assert_eq!(decode(&"aé".as_bytes()[..2]).unwrap(), "a");
    assert_eq!(decode(&[b'a', 0, 0x3d, 0xd8, 0x00]).unwrap(), "a");
    assert!(decode(&[b'a', 0, 0x3d, 0xd8, b'b', 0]).is_err());
}

#[cfg(unix)]
#[test]
fn a_link_keeps_pointing_at_the_file_and_the_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("synced")).unwrap();
    symlink("synced/near", at("far")).unwrap();
    symlink("game", at("synced/near")).unwrap();
    write(&at("far"), "made through links to nothing").unwrap();

    for mode in [0o600, 0o664] {
        fs::set_permissions(at("synced/game"), fs::Permissions::from_mode(mode)).unwrap();
        write(&at("far"), &mode.to_string()).unwrap();
        assert!(at("far").is_symlink() && at("synced/near").is_symlink());
        assert_eq!(read(&at("synced/game")).unwrap(), mode.to_string());
        assert_eq!(at("synced/game").metadata().unwrap().permissions().mode() & 0o777, mode);
    }

    symlink("circle", at("circle")).unwrap();
    assert!(write(&at("circle"), "").unwrap_err().to_string().contains("circle"));
}

#[test]
fn abandoned_temporary_files_are_swept_but_not_at_every_write() {
    let folder = tempfile::tempdir().unwrap();
    let leave = |name: &str, hours_ago: u64| {
        let path = folder.path().join(name);
        let then = SystemTime::now() - Duration::from_secs(3600 * hours_ago);
        File::create(&path).unwrap().set_modified(then).unwrap();
        path
    };
    let abandoned = leave(".parlour-abc123.tmp", 1);
    let kept = [leave(".parlour-in-use.tmp", 0), leave("theirs.tmp", 1), leave(".parlour-x", 1)];
    write(&folder.path().join("game.json"), "1").unwrap();
    assert!(!abandoned.exists() && kept.iter().all(|path| path.exists()));

    let later = leave(".parlour-def456.tmp", 1);
    write(&folder.path().join("game.json"), "2").unwrap();
    assert!(later.exists());
}

#[test]
fn names_and_quotations_cannot_steer_but_keep_their_script() {
    assert_eq!(quote("a\u{202e}b\u{9b}c\u{2067}"), "\"a\u{fffd}b\u{fffd}c\u{fffd}\"");
    let mut game = crate::wager::after(0);
    let mut shown = |name: &str| {
        game.set_players(vec![Player::new(name, None)]);
        game.names().remove(0)
    };
    assert_eq!(shown("\u{202a}Ann\u{9b}Lee\u{202e}"), "Ann Lee");
    assert_eq!(shown("\u{202e}"), "Player 1");
    for name in ["שרה\u{200f}", "علی\u{200c}رضا", "👩\u{200d}👩\u{200d}👧 ❤\u{fe0f}"]
    {
        assert_eq!((shown(name), quote(name)), (name.to_owned(), format!("\"{name}\"")));
    }
}
