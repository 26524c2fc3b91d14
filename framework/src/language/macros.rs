//! The marks by which `cargo xtask languages` finds the text to translate.

/// English text in the reader's language: a `&'static str`, or with named parts a `String`.
///
/// ```
/// use parlour_framework::tr;
/// let (who, cards) = ("Ann", ["the queen"]);
/// assert_eq!(tr!("Choose a card"), "Choose a card");
/// assert_eq!(tr!("{who} plays {card}.", who, card = cards[0]), "Ann plays the queen.");
/// ```
///
/// Every part must be given, and used:
///
/// ```compile_fail
/// let who = "Ann";
/// parlour_framework::tr!("{who} passes.");
/// ```
#[macro_export]
macro_rules! tr {
    ($text:literal $($parts:tt)*) => { $crate::trc!("", $text $($parts)*) };
}

/// [`tr!`] after a context, which tells the translator the sense: `trc!("verb", "Pass")`.
#[macro_export]
macro_rules! trc {
    ($context:literal, $text:literal $(,)?) => {{
        $crate::check_parts!([$text]);
        $crate::language::message(env!("CARGO_PKG_NAME"), $context, $text)
    }};
    ($context:literal, $text:literal, $($name:ident $(= $part:expr)?),+ $(,)?) => {{
        $crate::check_parts!([$text] $($name)+);
        $crate::language::fill(
            $crate::language::message(env!("CARGO_PKG_NAME"), $context, $text),
            &[$((stringify!($name), &$crate::part!($name $($part)?))),+],
        )
    }};
}

/// [`tr!`] for text that depends on a number, which is the first part.
///
/// ```
/// use parlour_framework::trn;
/// let draws = |n: usize| trn!("{who} draws a card", "{who} draws {n} cards", n, who = "Ann");
/// assert_eq!([draws(1), draws(2)], ["Ann draws a card", "Ann draws 2 cards"]);
/// ```
#[macro_export]
macro_rules! trn {
    (
        $one:literal, $other:literal,
        $count:ident $(= $number:expr)? $(, $name:ident $(= $part:expr)?)* $(,)?
    ) => {{
        $crate::check_parts!([$one, $other] $($name)*; $count);
        let count = $crate::part!($count $($number)?);
        $crate::language::fill(
            $crate::language::counted(env!("CARGO_PKG_NAME"), $one, $other, count as i64),
            &[(stringify!($count), &count) $(, (stringify!($name), &$crate::part!($name $($part)?)))*],
        )
    }};
}

/// Marks a constant for translation and leaves it English. Whatever shows it calls
/// [`translated`](crate::language::translated).
#[macro_export]
macro_rules! marked {
    ($text:literal $(,)?) => {
        $text
    };
}

/// Like [`tr!`], but makes a [`Phrase`](crate::language::Phrase) for another program to translate.
#[macro_export]
macro_rules! phrase {
    ($text:literal $(, $name:ident $(= $part:expr)?)* $(,)?) => {{
        $crate::check_parts!([$text] $($name)*);
        $crate::language::Phrase::new(
            $text,
            &[$((stringify!($name), &$crate::part!($name $($part)?))),*],
        )
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! part {
    ($name:ident) => {
        $name
    };
    ($name:ident $part:expr) => {
        $part
    };
}

/// Has the compiler match the names. Through `concat!`, none is captured from the scope.
#[doc(hidden)]
#[macro_export]
macro_rules! check_parts {
    ([$($text:literal),+] $($name:ident)* $(; $count:ident)?) => {
        if false {
            let _ = format_args!(
                concat!($($text),+ $(, "{", stringify!($count), "}")?) $(, $name = 0)* $(, $count = 0)?
            );
        }
    };
}
