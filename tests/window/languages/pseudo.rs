//! A made-up language: English with no plain letters, and with words a third longer.

use parlour::Parlour;
use parlour::framework::language::read_po;

pub const CODE: &str = "qq";
const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED: &str = "áƀçďéƒğĥíĵķļḿñóρʠŕšţúνŵχýžÁΒÇĎÉḞĞĤÍĴĶĻḾÑÓΡǪŔŠŢÚѴŴΧÝŽ";
const FILLER: char = 'ø';

fn swapped(letter: char, from: &str, to: &str) -> char {
    from.chars().position(|own| own == letter).and_then(|at| to.chars().nth(at)).unwrap_or(letter)
}

fn disguised(english: &str, may_grow: bool) -> String {
    let (mut text, mut closing, mut letters) = (String::new(), None, 0);
    for (at, letter) in english.char_indices() {
        let rest = &english[at..];
        let is_rule = rest.len() > 1 && rest.as_bytes()[1].is_ascii_digit();
        closing = closing.or(rest.starts_with('{').then_some('}'));
        closing = closing.or(rest.starts_with("(icon:").then_some(')'));
        if closing.is_some() || is_rule || !letter.is_ascii_alphabetic() {
            closing.take_if(|closing| *closing == letter);
            text.push(letter);
            letters = 0;
        } else {
            text.push(swapped(letter, PLAIN, MARKED));
            letters += 1;
            text.extend((may_grow && letters % 3 == 0).then_some(FILLER));
        }
    }
    text
}

/// The English that a text was made from.
pub fn undisguised(text: &str) -> String {
    text.chars().filter(|&it| it != FILLER).map(|it| swapped(it, MARKED, PLAIN)).collect()
}

/// The built-in games with this language too. Its messages are those that Dutch has, which are all.
pub fn parlour() -> Parlour {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/languages/nl");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == "po")).fold(
        Parlour::new(),
        |parlour, file| {
            let domain = file.file_stem().unwrap().display().to_string();
            let po = catalogue(&domain, &std::fs::read_to_string(&file).unwrap());
            parlour.translation(CODE, domain.leak(), po.leak())
        },
    )
}

fn catalogue(domain: &str, dutch: &str) -> String {
    let quoted = |text: &str| serde_json::to_string(text).unwrap();
    let mut po = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n != 1;\"\n".to_owned();
    for message in read_po(domain, dutch).unwrap().messages() {
        let (context, text) = (message.msgctxt().unwrap_or_default(), message.msgid());
        po += &format!("\nmsgctxt {}\nmsgid {}\n", quoted(context), quoted(text));
        // There a translator is asked to abbreviate.
        let may_grow = !context.contains("narrow card") && !context.contains("printed on");
        let one = quoted(&disguised(text, may_grow));
        po += &match message.msgid_plural() {
            Ok(other) => format!(
                "msgid_plural {}\nmsgstr[0] {one}\nmsgstr[1] {}\n",
                quoted(other),
                quoted(&disguised(other, may_grow))
            ),
            Err(_) => format!("msgstr {one}\n"),
        };
    }
    po
}
