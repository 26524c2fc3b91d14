//! A serialiser that writes no text. It names each value by its place, and adds it as an input.

use std::fmt::Error;

use serde::ser::{self, Serialize, Serializer};

use super::inputs::{Inputs, Key, List};

/// The name by which a [`Seat`](crate::Seat) makes itself known.
pub(crate) const SEAT: &str = "parlour::Seat";
/// Numbers up to this are told apart exactly, and larger ones by their size.
const EXACT: u32 = 16;
/// A whole number from this up is taken for a set of bits, such as a board.
const LEAST_MASK: u64 = 1 << 16;

/// Where in a view a value lies.
#[derive(Clone, Copy)]
pub(super) struct Place {
    key: Key,
    /// The same without the numbers of items, so that all rows of a board have one.
    kind: Key,
    /// What names the value if it is a single one and not a collection.
    single: Key,
    /// What names it if it is a seat. A list of seats is an order, and is not itself by seat.
    seat: Key,
    /// The name that it also has as the first or last of a varying list.
    end: Option<Key>,
}

impl Place {
    #[inline]
    fn new(key: Key, kind: Key) -> Self {
        Self { key, kind, single: key, seat: key, end: None }
    }

    pub fn named(name: &str) -> Self {
        Self::new(Key(0), Key(0)).field(name)
    }

    #[inline]
    fn field(self, name: &str) -> Self {
        let name = Key(0).with_word(name).0;
        Self::new(self.key.with(name), self.kind.with(name))
    }
}

pub(super) struct Reader<'a> {
    inputs: &'a mut Inputs,
    place: Place,
}

impl<'a> Reader<'a> {
    #[inline]
    pub fn new(inputs: &'a mut Inputs, place: Place) -> Self {
        Self { inputs, place }
    }

    #[inline]
    fn flag(&mut self, value: u32) -> Result<(), Error> {
        self.inputs.flags.push(self.place.single.with(value));
        self.inputs.flags.extend(self.place.end.map(|end| end.with(value)));
        Ok(())
    }

    #[inline]
    fn word(&mut self, word: &str) -> Result<(), Error> {
        self.flag(Key(0).with_word(word).0)
    }

    #[inline]
    fn number(mut self, value: f32) -> Result<(), Error> {
        self.inputs.numbers.push((self.place.single, value));
        let size = value.abs() as u32;
        // Four steps to each doubling.
        let step =
            if size <= EXACT { size } else { 4 * size.ilog2() + (size >> (size.ilog2() - 2)) };
        self.flag(2 * step + u32::from(value < 0.0))
    }

    #[inline]
    fn variant(mut self, name: &str) -> Self {
        let _ = self.word(name);
        Self { place: self.place.field(name), ..self }
    }

    #[inline]
    fn list(mut self, len: usize) -> Result<Items<'a>, Error> {
        let kind = self.place.kind;
        if let Some(lengths) = &mut self.inputs.lengths {
            lengths.push((kind, len));
        }
        let list = self.inputs.lists.get(&kind).copied().unwrap_or(List::Varying);
        if list == List::Varying {
            let place = self.place.field("length");
            Reader::new(self.inputs, place).number(len as f32)?;
        }
        self.place.kind = kind.with(0);
        Ok(Items { reader: self, list, len, at: 0 })
    }
}

macro_rules! numbers {
    ($($method:ident($type:ty)),*) => {$(
        #[inline]
        fn $method(self, value: $type) -> Result<(), Error> {
            self.number(value as f32)
        }
    )*};
}

impl<'a> Serializer for Reader<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Items<'a>;
    type SerializeTuple = Items<'a>;
    type SerializeTupleStruct = Items<'a>;
    type SerializeTupleVariant = Items<'a>;
    type SerializeMap = Entries<'a>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    numbers!(serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64));
    numbers!(serialize_u8(u8), serialize_u16(u16), serialize_u32(u32));
    numbers!(serialize_f32(f32), serialize_f64(f64));

    fn serialize_u64(mut self, value: u64) -> Result<(), Error> {
        if value < LEAST_MASK {
            return self.number(value as f32);
        }
        (0..64).filter(|bit| value >> bit & 1 == 1).try_for_each(|bit| self.flag(!bit))
    }

    fn serialize_bool(mut self, value: bool) -> Result<(), Error> {
        if value { self.flag(1) } else { Ok(()) }
    }

    fn serialize_char(mut self, value: char) -> Result<(), Error> {
        self.flag(value.into())
    }

    #[inline]
    fn serialize_str(mut self, value: &str) -> Result<(), Error> {
        self.word(value)
    }

    fn serialize_bytes(self, value: &[u8]) -> Result<(), Error> {
        self.collect_seq(value)
    }

    fn serialize_none(mut self) -> Result<(), Error> {
        self.word("none")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        Ok(())
    }

    fn serialize_unit_struct(mut self, name: &'static str) -> Result<(), Error> {
        self.word(name)
    }

    fn serialize_unit_variant(mut self, _: &str, _: u32, name: &str) -> Result<(), Error> {
        self.word(name)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        mut self,
        name: &'static str,
        value: &T,
    ) -> Result<(), Error> {
        if name != SEAT {
            return value.serialize(self);
        }
        let flags = self.inputs.flags.len();
        value.serialize(Reader::new(self.inputs, self.place))?;
        self.inputs.flags.truncate(flags);
        let index = self.inputs.numbers.pop().map_or(0.0, |(_, number)| number - 1.0);
        self.place.single = self.place.seat;
        let places = self.inputs.counted_from_viewer(index as usize);
        self.flag(places as u32)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        name: &str,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self.variant(name))
    }

    fn serialize_seq(self, len: Option<usize>) -> Result<Items<'a>, Error> {
        self.list(len.unwrap_or(0))
    }

    fn serialize_tuple(self, len: usize) -> Result<Items<'a>, Error> {
        self.list(len)
    }

    fn serialize_tuple_struct(self, _: &str, len: usize) -> Result<Items<'a>, Error> {
        self.list(len)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        name: &str,
        len: usize,
    ) -> Result<Items<'a>, Error> {
        self.variant(name).list(len)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries<'a>, Error> {
        Ok(Entries { next: self.place, reader: self })
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Error> {
        Ok(self)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        name: &str,
        _: usize,
    ) -> Result<Self, Error> {
        Ok(self.variant(name))
    }
}

pub(super) struct Items<'a> {
    reader: Reader<'a>,
    list: List,
    len: usize,
    at: usize,
}

impl Items<'_> {
    #[inline]
    fn item<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        let (Place { key, kind, .. }, at) = (self.reader.place, self.at);
        self.at += 1;
        let in_order = Place::new(key.with(at as u32), kind);
        let place = match self.list {
            List::Fixed => in_order,
            List::BySeat => {
                let places = self.reader.inputs.counted_from_viewer(at);
                Place { seat: in_order.key, ..Place::new(key.with(places as u32), kind) }
            }
            List::Varying => {
                let end = (at == 0 || self.at == self.len).then(|| key.with(!u32::from(at == 0)));
                Place { single: key, seat: key, end, ..in_order }
            }
        };
        value.serialize(Reader::new(self.reader.inputs, place))
    }
}

macro_rules! items {
    ($($trait:ident::$method:ident),*) => {$(
        impl ser::$trait for Items<'_> {
            type Ok = ();
            type Error = Error;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
                self.item(value)
            }

            fn end(self) -> Result<(), Error> {
                Ok(())
            }
        }
    )*};
}

items!(SerializeSeq::serialize_element, SerializeTuple::serialize_element);
items!(SerializeTupleStruct::serialize_field, SerializeTupleVariant::serialize_field);

macro_rules! fields {
    ($($trait:ident),*) => {$(
        impl ser::$trait for Reader<'_> {
            type Ok = ();
            type Error = Error;

            #[inline]
            fn serialize_field<T: Serialize + ?Sized>(
                &mut self,
                name: &'static str,
                value: &T,
            ) -> Result<(), Error> {
                value.serialize(Reader::new(self.inputs, self.place.field(name)))
            }

            fn end(self) -> Result<(), Error> {
                Ok(())
            }
        }
    )*};
}

fields!(SerializeStruct, SerializeStructVariant);

pub(super) struct Entries<'a> {
    reader: Reader<'a>,
    /// The place of the value whose key has just been read.
    next: Place,
}

impl ser::SerializeMap for Entries<'_> {
    type Ok = ();
    type Error = Error;

    /// A key is read like a value, and the inputs that it would give name its entry instead.
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        let Reader { inputs, place } = &mut self.reader;
        let (flags, numbers) = (inputs.flags.len(), inputs.numbers.len());
        let kind = place.kind.with(0);
        key.serialize(Reader::new(inputs, Place::new(place.key, kind.with(1))))?;
        let exact = inputs.numbers.drain(numbers..).map(|(_, number)| number.to_bits());
        let parts = inputs.flags.drain(flags..).map(|flag| flag.0).chain(exact);
        self.next = Place::new(parts.fold(place.key, Key::with), kind);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        value.serialize(Reader::new(self.reader.inputs, self.next))
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}
