//! Field types that accept anything, so that one odd field never spoils a reply.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Visitor};

/// Turns a well-formed decimal into the nearest float. The browser lends its own, since
/// Rust's tables for this are large in wasm.
pub type ParseDecimal = fn(&str) -> Option<f64>;

/// A `T`, or nothing where the document holds something else.
pub(super) struct Maybe<T>(pub Option<T>);

impl<T> Default for Maybe<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Maybe<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Option::deserialize(deserializer).ok().flatten()))
    }
}

/// Whatever stands where a string or a number should.
#[derive(Default)]
pub(super) enum Scalar {
    /// Absent, null or an empty string.
    #[default]
    Missing,
    Flag(bool),
    Number(f64),
    Text(String),
    Compound,
}

impl Scalar {
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn into_text(self) -> Option<String> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A whole number small enough that JavaScript and Rust read it alike.
    pub fn integer(&self) -> Option<i64> {
        const SAFE: f64 = (1_u64 << 53) as f64;
        match *self {
            Self::Number(number) if number.abs() < SAFE && number == number.trunc() => {
                Some(number as i64)
            }
            _ => None,
        }
    }

    /// A finite number, bare or in quotes.
    pub fn amount(&self, parse: ParseDecimal) -> Option<f64> {
        let is_decimal = |c: u8| matches!(c, b'0'..=b'9' | b'.' | b'+' | b'-' | b'e' | b'E');
        let number = match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => Some(text.trim_ascii())
                .filter(|text| !text.is_empty() && text.bytes().all(is_decimal))
                .and_then(parse),
            _ => None,
        };
        number.filter(|number| number.is_finite())
    }
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(deserializer.deserialize_any(ScalarVisitor).unwrap_or(Self::Compound))
    }
}

struct ScalarVisitor;

impl Visitor<'_> for ScalarVisitor {
    type Value = Scalar;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a scalar")
    }

    fn visit_unit<E>(self) -> Result<Scalar, E> {
        Ok(Scalar::Missing)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Scalar, E> {
        Ok(Scalar::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Scalar, E> {
        Ok(Scalar::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Scalar, E> {
        Ok(Scalar::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Scalar, E> {
        Ok(Scalar::Number(number))
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Scalar, E> {
        self.visit_string(text.into())
    }

    fn visit_string<E>(self, text: String) -> Result<Scalar, E> {
        Ok(if text.is_empty() { Scalar::Missing } else { Scalar::Text(text) })
    }
}
