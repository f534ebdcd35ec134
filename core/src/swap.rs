//! One swap, the order of swaps, and the window of the newest 64.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::Class;

/// How many swaps make a full position.
pub const WINDOW: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    Buy,
    Sell,
}

impl Side {
    pub fn word(self) -> &'static str {
        match self {
            Self::Buy => "buy",
            Self::Sell => "sell",
        }
    }
}

/// A finite size of zero or more. The bits of such floats order as the floats do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dollars(u64);

impl Dollars {
    pub fn new(usd: f64) -> Option<Self> {
        // `abs` turns negative zero, whose bits would sort last, into zero.
        (usd.is_finite() && usd >= 0.0).then(|| Self(usd.abs().to_bits()))
    }

    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

/// The fields stand in sort order, so the derived `Ord` is the order of the tape.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Swap {
    pub time: i64,
    pub slot: Option<i64>,
    pub signature: String,
    pub instruction: Option<i64>,
    pub inner_instruction: Option<i64>,
    pub side: Side,
    pub usd: Dollars,
    pub wallet: Option<String>,
    pub pool: Option<String>,
}

impl Swap {
    pub fn class(&self) -> Class {
        Class::of_dollars(self.usd.get())
    }
}

impl Serialize for Swap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut swap = serializer.serialize_struct("Swap", 6)?;
        swap.serialize_field("tx", &self.signature)?;
        swap.serialize_field("wallet", &self.wallet)?;
        swap.serialize_field("side", self.side.word())?;
        swap.serialize_field("usd", &self.usd.get())?;
        swap.serialize_field("class", &self.class())?;
        swap.serialize_field("time", &self.time)?;
        swap.end()
    }
}

/// The newest [`WINDOW`] distinct swaps, oldest first, in whatever order they were offered.
#[derive(Debug, Default)]
pub struct Window(Vec<Swap>);

impl Window {
    pub fn offer(&mut self, swap: Swap) {
        match (self.0.binary_search(&swap), self.0.len()) {
            (Ok(_), _) | (Err(0), WINDOW) => {}
            (Err(place), WINDOW) => {
                self.0.remove(0);
                self.0.insert(place - 1, swap);
            }
            (Err(place), _) => self.0.insert(place, swap),
        }
    }

    pub fn into_swaps(self) -> Vec<Swap> {
        self.0
    }
}
