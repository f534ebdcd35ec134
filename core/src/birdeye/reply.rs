//! The envelope that both endpoints share.

use serde::{Deserialize, Deserializer};

use super::failure::{Cause, Failure};
use super::lenient::{Maybe, ParseDecimal, Scalar};

/// An HTTP reply whose body has been through a JSON parser.
pub struct Reply<D> {
    pub status: u16,
    /// `None` when the body was not JSON.
    pub json: Option<D>,
    pub parse_decimal: ParseDecimal,
}

#[derive(Deserialize)]
#[serde(bound = "T: Deserialize<'de>")]
struct Envelope<T> {
    #[serde(default)]
    success: Scalar,
    #[serde(default)]
    message: Scalar,
    #[serde(default)]
    data: Maybe<T>,
}

impl<'de, D: Deserializer<'de>> Reply<D> {
    /// The `data` of a good reply, or why there is none.
    pub(super) fn data<T: Deserialize<'de>>(self) -> Result<T, Failure> {
        let is_ok = (200..300).contains(&self.status);
        let without_body = if self.json.is_some() { Cause::WrongShape } else { Cause::NotJson };
        match self.json.and_then(|json| Envelope::<T>::deserialize(json).ok()) {
            Some(reply) if !is_ok || matches!(reply.success, Scalar::Flag(false)) => {
                Err(Failure::of_refusal(self.status, reply.message.as_text()))
            }
            Some(reply) => reply.data.0.ok_or(Cause::NoData.into()),
            None if is_ok => Err(without_body.into()),
            None => Err(Failure::of_refusal(self.status, None)),
        }
    }
}
