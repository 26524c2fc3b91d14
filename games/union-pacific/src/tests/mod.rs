//! The crate's tests. They live inside it so that a scenario can arrange the state.

mod bots;
mod building;
mod dividends;
mod editing;
mod ending;
mod map_words;
mod maps;
mod notation;
mod options;
mod setup;
mod situation;
mod third_player;
mod turns;
mod views;
mod whole_games;

#[test]
fn every_rule_and_worked_example_is_cited_by_a_test() {
    let tests = [
        include_str!("building.rs"),
        include_str!("dividends.rs"),
        include_str!("ending.rs"),
        include_str!("options.rs"),
        include_str!("setup.rs"),
        include_str!("third_player.rs"),
        include_str!("turns.rs"),
        include_str!("views.rs"),
    ];
    let numbers = |text: &'static str| {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '.');
        words
            .map(|word| word.trim_end_matches('.'))
            .filter(|word| word.starts_with('U') && word.contains('.'))
    };
    let comments = tests.iter().flat_map(|file| file.lines()).filter(|line| line.contains("//"));
    let cited: Vec<_> = comments.flat_map(numbers).collect();
    let rules: Vec<_> = numbers(include_str!("../../RULES.md")).collect();
    assert!(rules.contains(&"U5.2f") && rules.contains(&"U10.E4"));
    let missed: Vec<_> = rules.iter().filter(|rule| !cited.contains(rule)).collect();
    assert!(missed.is_empty(), "no test cites {missed:?}");
}
