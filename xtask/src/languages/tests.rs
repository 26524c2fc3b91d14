use parlour_framework::language::read_po;

use super::check::{Letters, faults};
use super::extract::Messages;
use super::update::updated;

const SOURCE: &str = r#"fn words() {
    show(tr!("{who} passes (B1.2)", who = trc!("seat", "North")));
    trn!("a card", "{n} cards", n = 2);
    format!("left alone");
}"#;
const PO: &str = r#"msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n != 1;\n"

msgid "{who} passes (B1.2)"
msgstr "{who} past (B1.2)"

msgctxt "seat"
msgid "North"
msgstr "Noord"

msgid "a card"
msgid_plural "{n} cards"
msgstr[0] "een kaart"
msgstr[1] "{n} kaarten"
"#;

fn messages(source: &str) -> Messages {
    let mut messages = Messages::default();
    messages.add_source("lib.rs", source).unwrap();
    messages
}

fn check(source: &str, po: &str) -> String {
    let letters = Letters((' '..='~').collect());
    faults(&read_po("game", po).unwrap(), &messages(source), &letters).join("\n")
}

#[test]
fn each_kind_of_fault_is_found() {
    assert_eq!(check(SOURCE, PO), "");
    for (from, to, fault) in [
        ("msgctxt \"seat\"", "msgctxt \"wind\"", "it is missing"),
        ("msgctxt \"seat\"", "msgctxt \"wind\"", "it is unused"),
        ("Noord", "", "not translated"),
        ("msgctxt", "#, fuzzy\nmsgctxt", "not translated"),
        ("msgstr[1] \"{n} kaarten\"", "", "not translated"),
        ("{who} past", "{wie} past", "parts differ"),
        ("past (B1.2)", "past (B1.3)", "parts differ"),
        ("{n} kaarten", "kaarten", "parts differ"),
        ("Noord", "北", "fonts lack {'北'}"),
    ] {
        let found = check(SOURCE, &PO.replace(from, to));
        assert!(found.contains(fault), "{to:?} gave {found:?}");
    }
}

#[test]
fn an_update_keeps_translations_and_drops_what_is_unused() {
    let source = messages(&SOURCE.replace("North", "South"));
    let new = updated(&read_po("game", PO).unwrap(), &source);
    let letters = Letters((' '..='~').collect());
    assert_eq!(faults(&new, &source, &letters), ["\"South\": it is not translated"]);
}

#[test]
fn a_format_in_braces_is_refused() {
    assert!(Messages::default().add_source("lib.rs", r#"tr!("{lead:.1}", lead)"#).is_err());
}
