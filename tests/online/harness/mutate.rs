//! Random damage to JSON.

use parlour_framework::Random;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};

fn odd_value(random: &mut Random) -> Value {
    let values = json!([
        null, true, false, 0, 1, 2, 3, 4, 5, 7, 16, 17, 100, 250, 255, 256, 65535, -1, 0.5, 1e308,
        i32::MAX, u32::MAX, i64::MIN, i64::MAX, u64::MAX, "", " ", "\0", "\n", "\u{202e}é😀", "../x",
        "'; DROP TABLE tables; --", "<b>", "%s%n", "random", "exec:touch started", "hearts",
        "union-pacific", "pass", "coal", "up", "2c", "x".repeat(600), [], [[]], [null], [1, 1], {},
        {"kind": "live"}, {"bot": "easy"}
    ]);
    values.as_array().unwrap().choose(random).unwrap().clone()
}

/// Changes one thing, somewhere in the value.
pub fn mutate(value: &mut Value, random: &mut Random) {
    let goes_deeper = random.random_bool(0.85);
    match value {
        Value::Object(keys) if !keys.is_empty() => {
            let key = keys.keys().choose(random).unwrap().clone();
            if goes_deeper {
                return mutate(&mut keys[&key], random);
            }
            let removed = keys.shift_remove(&key).unwrap();
            if random.random() {
                keys.insert(odd_value(random).as_str().unwrap_or("other").into(), removed);
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let index = random.random_range(0..items.len());
            if goes_deeper {
                return mutate(&mut items[index], random);
            }
            let item = items.remove(index);
            items.extend(std::iter::repeat_n(item, *[0, 1, 2, 40].choose(random).unwrap()));
        }
        Value::String(text) if random.random() => {
            let mut letters: Vec<char> = text.chars().collect();
            let from = random.random_range(0..=letters.len());
            let to = random.random_range(from..=letters.len().min(from + 4));
            letters.splice(from..to, ["", " ", ",", "=", "9", "é"].choose(random).unwrap().chars());
            *text = letters.into_iter().collect();
        }
        Value::Number(number) if random.random() => {
            let near = number.as_i64().unwrap_or(0).saturating_add(random.random_range(-2..=2));
            *value = near.into();
        }
        _ => *value = odd_value(random),
    }
}

/// Changes a few bytes, or cuts the end off.
pub fn mangle(bytes: &mut Vec<u8>, random: &mut Random) {
    if bytes.is_empty() || random.random_bool(0.2) {
        return bytes.truncate(random.random_range(0..=bytes.len()));
    }
    for _ in 0..random.random_range(1..4) {
        let index = random.random_range(0..bytes.len());
        bytes[index] = random.random();
    }
}
