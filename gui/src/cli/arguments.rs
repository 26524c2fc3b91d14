//! Arguments that several commands take.

pub fn at_least_one(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("it must be a whole number, 1 or more")
}
