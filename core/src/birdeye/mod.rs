//! Birdeye's API: what we ask, and how its replies are read.
//!
//! The decoders take any deserializer over an already parsed document, where a field of the
//! wrong type can be passed over: serde-wasm-bindgen's in the browser, `serde_json::Value` elsewhere.

mod failure;
mod json;
mod market;
mod reply;
pub mod simulated;
mod swaps;

pub use failure::{Cause, Failure};
pub use json::ParseDecimal;
pub use market::{Market, decode_market};
pub use reply::Reply;
pub use swaps::{Swaps, decode_swaps};

use crate::address::Mint;

pub const ADDRESS: &str = "https://public-api.birdeye.so";
pub const KEY_HEADER: &str = "X-API-KEY";
/// Stands for the key wherever a reply repeats it.
pub const HIDDEN_KEY: &str = "[key]";
pub const MAX_REPLY_BYTES: usize = 2_000_000;
pub const TIMEOUT_SECONDS: u32 = 5;

/// A very short key could be any word of a reply, and is no secret.
pub fn is_worth_hiding(key: &str) -> bool {
    key.len() >= 8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    Swaps,
    Market,
}

impl Endpoint {
    pub const ALL: [Self; 2] = [Self::Swaps, Self::Market];

    pub fn name(self) -> &'static str {
        match self {
            Self::Swaps => "swaps",
            Self::Market => "market",
        }
    }

    /// The same at every poll, so that preflights and CDN caches can be reused.
    pub fn url(self, base: &str, mint: &Mint) -> String {
        let (path, options) = match self {
            // More rows than the window holds, so that ties at its old edge don't flicker.
            Self::Swaps => (
                "/defi/v3/token/txs",
                "&offset=0&limit=100&sort_by=block_unix_time&sort_type=desc&tx_type=swap",
            ),
            Self::Market => ("/defi/token_overview", ""),
        };
        [base, path, "?address=", mint.as_str(), options].concat()
    }

    /// What Birdeye charges for one call (October 2026).
    pub fn compute_units(self) -> u64 {
        match self {
            Self::Swaps => 12,
            Self::Market => 15,
        }
    }
}
