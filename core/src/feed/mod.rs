//! A feed without its input and output: where the data comes from, and when to ask for it.

mod poller;
mod rate_limit;
mod settings;

pub use poller::{Demand, Health, Poller};
pub use settings::{BadSetting, Level, Settings, Source, parse_address, parse_key, parse_quantity};

/// A moment on a clock that never runs backwards, or the time between two such moments.
pub type Millis = u64;

pub const SECOND: Millis = 1_000;
pub const MINUTE: Millis = 60 * SECOND;
