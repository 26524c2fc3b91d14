//! Holds the tests' names against the rules' numbers.

use std::collections::BTreeSet;

#[test]
fn every_numbered_rule_has_a_test_named_for_it_and_no_test_cites_another() {
    let bold = include_str!("../../RULES.md").split("- **B").skip(1);
    let rules: BTreeSet<String> =
        bold.filter_map(|rest| Some(rest.split_once("**")?.0.to_owned())).collect();
    assert!(rules.contains("1.1") && rules.contains("17.8"), "the rules were not found");

    let mut tested = BTreeSet::new();
    for file in std::fs::read_dir("src/tests").unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let lines: Vec<&str> = source.lines().collect();
        for pair in lines.windows(2).filter(|pair| pair[0] == "#[test]") {
            let mut words = pair[1].strip_prefix("fn b").unwrap_or_default().split('_');
            let mut number = || words.next().and_then(|word| word.parse::<u8>().ok());
            tested
                .extend(number().zip(number()).map(|(chapter, rule)| format!("{chapter}.{rule}")));
        }
    }
    let unmatched: Vec<_> = rules.symmetric_difference(&tested).collect();
    assert!(unmatched.is_empty(), "rules without a test, or tests without a rule: {unmatched:?}");
}
