/// Declares a card, or any other piece, that is just a number in a range.
///
/// It is a [`Kind`](crate::Kind), is its number in the notation and in JSON, and indexes arrays.
///
/// ```
/// use parlour_framework::{Kind, WideBits};
/// parlour_framework::numbered! { pub struct Card(1..=104); }
/// let hand: WideBits<Card> = [Card::new(104), Card::new(55)].into_iter().collect();
/// assert_eq!((Card::COUNT, hand.first().map(Card::number)), (104, Some(55)));
/// ```
#[macro_export]
macro_rules! numbered {
    ($(#[$meta:meta])* $vis:vis struct $name:ident($first:literal ..= $last:literal);) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis struct $name(u16);

        impl $name {
            /// The one with that number. Panics if there is none.
            #[inline]
            pub const fn new(number: u16) -> Self {
                assert!(matches!(number, $first..=$last), "no such number");
                Self(number)
            }

            /// The number that is printed on it.
            #[inline]
            pub const fn number(self) -> u16 {
                self.0
            }
        }

        impl $crate::Kind for $name {
            const COUNT: usize = $last - $first + 1;
            #[inline]
            fn index(self) -> usize { usize::from(self.0) - $first }
            #[inline]
            fn from_index(index: usize) -> Self { Self::new(index as u16 + $first) }
        }

        $crate::index_by!($name);

        const _: () = {
            use $crate::serde::{Deserialize, Deserializer, Serialize, Serializer, de};
            use ::std::{fmt, result::Result};

            impl fmt::Display for $name {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    fmt::Display::fmt(&self.0, f)
                }
            }

            impl fmt::Debug for $name {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    fmt::Display::fmt(&self.0, f)
                }
            }

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.serialize_u16(self.0)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    match u16::deserialize(deserializer)? {
                        number @ $first..=$last => Ok(Self::new(number)),
                        number => Err(de::Error::custom(format!("there is no number {number}"))),
                    }
                }
            }
        };
    };
}
