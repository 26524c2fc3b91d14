//! The time on the player's own clock.

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

pub(crate) fn local_time(time: Timestamp) -> Zoned {
    // The browser knows the offset, which saves fetching the rules of every time zone.
    #[cfg(target_arch = "wasm32")]
    let zone = {
        let date = js_sys::Date::new(&(time.as_millisecond() as f64).into());
        let seconds_east = (-60.0 * date.get_timezone_offset()) as i32;
        jiff::tz::Offset::from_seconds(seconds_east).map_or(TimeZone::UTC, TimeZone::fixed)
    };
    #[cfg(not(target_arch = "wasm32"))]
    let zone = TimeZone::system();
    time.to_zoned(zone)
}
