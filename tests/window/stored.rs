//! What the last release stored opens whole.

use egui::{Key, Modifiers};
use serde_json::Value;

use crate::driver::Driver;

/// Every setting in the sample differs from its default.
#[test]
fn the_settings_of_the_release_are_read_and_kept() {
    let sample = include_str!("../samples/settings.json");
    let mut driver = Driver::launcher();
    std::fs::write(driver.path("settings.json"), sample).unwrap();
    driver.restart();
    let ctx = &driver.harness.ctx;
    assert_eq!((ctx.theme(), ctx.zoom_factor()), (egui::Theme::Dark, 1.1));

    driver.keys(Modifiers::COMMAND, Key::Plus);
    let written = std::fs::read_to_string(driver.path("settings.json")).unwrap();
    let [mut expected, written] = [sample, &written].map(|text| text.parse::<Value>().unwrap());
    expected["scale"] = 125.into();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&written[key], value, "{key}");
    }
}
