//! The web build that this program carries.

use parlour_server::Site;

/// Those of the folder that `PARLOUR_SITE` named when this was compiled, which `build.rs` lists.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub fn built_in() -> Option<Site> {
    Site::from_static(FILES).ok()
}
