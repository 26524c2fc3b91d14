/// A type with few values, numbered from 0: suits, companies, cards. [`kinds!`](crate::kinds)
/// implements it for an enum.
pub trait Kind: Copy + Eq {
    /// How many values there are.
    const COUNT: usize;

    /// This value's number, below [`Self::COUNT`].
    fn index(self) -> usize;

    /// The value with that number. May panic unless `index` is below [`Self::COUNT`].
    fn from_index(index: usize) -> Self;

    /// Every value, in order.
    fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }
}

/// Declares an enum whose values each have a word in the notation.
///
/// The enum is a [`Kind`], displays as its word, and indexes arrays.
///
/// ```
/// parlour_framework::kinds! {
///     /// A side of a coin.
///     pub enum Side { Heads = "heads", Tails = "tails" }
/// }
/// let mut count = [0; 2];
/// count[Side::Tails] += 1;
/// assert_eq!((count, Side::Tails.id()), ([0, 1], "tails"));
/// ```
#[macro_export]
macro_rules! kinds {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$each:meta])* $value:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name {
            $($(#[$each])* #[doc = concat!("Written `", $word, "`.")] $value),+
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$value),+];

            /// The value's word in the notation.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }
        }

        impl $crate::Kind for $name {
            const COUNT: usize = Self::ALL.len();
            #[inline]
            fn index(self) -> usize { self as usize }
            #[inline]
            fn from_index(index: usize) -> Self { Self::ALL[index] }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(self.id())
            }
        }

        $crate::index_by!($name);
    };
}

/// Lets a [`Kind`] index slices, vectors and arrays, which makes `[T; N]` a small map from it.
#[macro_export]
macro_rules! index_by {
    ($name:ty) => {
        $crate::index_by!($name, [T]);
        $crate::index_by!($name, ::std::vec::Vec<T>);
    };
    ($name:ty, $items:ty) => {
        impl<T> ::std::ops::Index<$name> for $items {
            type Output = T;
            #[inline]
            fn index(&self, key: $name) -> &T {
                &self[$crate::Kind::index(key)]
            }
        }

        impl<T> ::std::ops::IndexMut<$name> for $items {
            #[inline]
            fn index_mut(&mut self, key: $name) -> &mut T {
                &mut self[$crate::Kind::index(key)]
            }
        }
    };
}
