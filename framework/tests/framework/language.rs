//! Text in the reader's language.

use parlour_framework::language::{Language, all_of, decimal, document, translated, uncapitalised};
use parlour_framework::text::capitalised;
use parlour_framework::{phrase, tr, trc, trn};

/// Polish has three forms.
const PO: &str = r#"# A comment.
#
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} karta"
msgstr[1] "{n} karty"
msgstr[2] "{n} kart"

msgid "{giver} pays {taker}"
msgstr "{taker} dostaje od {giver}"

msgctxt "verb"
msgid "Pass"
msgstr "Pasuj"

#, fuzzy
msgid "Doubtful"
msgstr "Wątpliwe"

msgid "**A1.1** One rule, on two lines."
msgstr "**A1.1** Jedna zasada."

msgctxt "list"
msgid "{items} and {last}"
msgstr "{items} i {last}"

msgctxt "number"
msgid "{whole}.{fraction}"
msgstr "{whole},{fraction}"

msgctxt "two letters that take a capital together, such as ij, or else none"
msgid "none"
msgstr "ij"
"#;

fn polish(po: &str) -> Language {
    Language::load("pl", [("parlour-framework", po)]).unwrap()
}

#[test]
fn the_catalogues_formula_picks_the_plural() {
    let _speaking = polish(PO).speak();
    let cards = [0, 1, 2, 5, 12, 22].map(|n| trn!("{n} card", "{n} cards", n));
    assert_eq!(cards, ["0 kart", "1 karta", "2 karty", "5 kart", "12 kart", "22 karty"]);
}

#[test]
fn parts_change_places_and_a_players_text_stays_text() {
    let pays = || tr!("{giver} pays {taker}", giver = "Ann", taker = "{giver}");
    let speaking = polish(PO).speak();
    assert_eq!(pays(), "{giver} dostaje od Ann");
    assert_eq!(std::thread::spawn(pays).join().unwrap(), "Ann pays {giver}");
    drop(speaking);
    assert_eq!(pays(), "Ann pays {giver}");
}

#[test]
fn what_is_missing_doubtful_or_another_crates_stays_english() {
    let _speaking = polish(PO).speak();
    assert_eq!([trc!("verb", "Pass"), tr!("Pass"), tr!("Doubtful")], ["Pasuj", "Pass", "Doubtful"]);
    let _speaking = Language::load("pl", [("another", PO)]).unwrap().speak();
    assert_eq!(trc!("verb", "Pass"), "Pass");
    assert_eq!(translated("**A1.1** One rule, on two lines."), "**A1.1** Jedna zasada.");
}

#[test]
fn lists_numbers_and_capitals_follow_the_language() {
    let written =
        || [all_of([1, 2, 3]), decimal(-2.26, 1), capitalised("ijzer"), capitalised("ia")];
    assert_eq!(written(), ["1, 2 and 3", "-2.3", "Ijzer", "Ia"]);
    let _speaking = polish(PO).speak();
    assert_eq!(written(), ["1, 2 i 3", "-2,3", "IJzer", "Ia"]);
}

#[test]
fn a_name_that_begins_a_japanese_clause_keeps_its_capital() {
    assert_eq!(uncapitalised("Build in Dudley"), "build in Dudley");
    let po = r#"
msgctxt "whether a clause loses its capital: yes, or no if clauses may begin with a name"
msgid "yes"
msgstr "no"
"#;
    let _speaking = polish(&[PO, po].concat()).speak();
    assert_eq!(uncapitalised("Dudleyに建設"), "Dudleyに建設");
}

#[test]
fn markdown_is_translated_by_the_passage_however_it_is_wrapped() {
    let _speaking = polish(PO).speak();
    let english = "# Rules\r\n- **A1.1** One rule,\r\n  on two lines.\r\n- Another.\r\n";
    assert_eq!(document(english), "# Rules\r\n- **A1.1** Jedna zasada.\r\n- Another.\r\n");
}

#[test]
fn a_phrase_is_translated_where_it_is_read() {
    let sent = phrase!("{giver} pays {taker}", giver = "Ann", taker = "Bob");
    assert_eq!((sent.english().as_str(), sent.translation()), ("Ann pays Bob", None));
    let _speaking = polish(PO).speak();
    assert_eq!(sent.translation().unwrap(), "Bob dostaje od Ann");
}

#[test]
fn a_catalogue_is_read_as_editors_save_it_and_a_faulty_one_names_the_cause() {
    let _speaking = polish(&format!("\u{feff}{}", PO.replace('\n', " \r\n"))).speak();
    assert_eq!(trc!("verb", "Pass"), "Pasuj");
    for (from, to, cause) in [
        ("\"{n} karta\"", "\"{n} kartą", "line 8"),
        ("\"{n} karta\"", "„{n} karta”", "line 8"),
        ("# A comment.", "\"stray\"", "line 1"),
        ("nplurals=3", "nplurals=2", "Plural-Forms"),
        ("n%10>=2", "n%0>=2", "Plural-Forms"),
    ] {
        let error = Language::load("pl", [("game", PO.replace(from, to).as_str())]).unwrap_err();
        assert!(error.to_string().contains(cause), "{to}: {error}");
    }
}
