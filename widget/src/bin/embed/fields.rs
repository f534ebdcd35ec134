//! Each live value as text, for a host's sentences and for our own views.

use nimbers_core::birdeye::Endpoint;
use nimbers_core::format::{DASH, clipped, compact_dollars, dollar_range, grouped, price};
use nimbers_core::names::Field;

use crate::feed::Feed;

/// `None` for the fields that speak of the feed itself.
pub fn endpoint(field: Field) -> Option<Endpoint> {
    use Field::*;
    match field {
        Status | Updated => None,
        Price | MarketCap | Liquidity | Holders | Volume | Symbol | Name => Some(Endpoint::Market),
        _ => Some(Endpoint::Swaps),
    }
}

pub fn text(field: Field, feed: &Feed) -> String {
    known(field, feed).unwrap_or_else(|| DASH.into())
}

fn known(field: Field, feed: &Feed) -> Option<String> {
    let (reading, market) = (feed.reading.as_ref(), feed.market.as_ref());
    Some(match field {
        Field::Value => reading?.value.to_string(),
        Field::BuyValue => reading?.buy_value.to_string(),
        Field::SellValue => reading?.sell_value.to_string(),
        Field::Mex => reading?.mex.to_string(),
        Field::PilesValue => reading?.piles_value.to_string(),
        Field::Outcome => reading?.outcome.letter().into(),
        Field::ZeroRange => dollar_range(reading?.zeroing),
        Field::NextZeroRange => dollar_range(reading?.next_zeroing),
        Field::Zeros => grouped(reading?.zeros as u64),
        Field::LastZero => grouped(reading?.last_zero_ago? as u64),
        Field::Swaps => grouped(reading?.swaps as u64),
        Field::Price => price(market?.price?),
        Field::MarketCap => compact_dollars(market?.market_cap?),
        Field::Liquidity => compact_dollars(market?.liquidity?),
        Field::Holders => grouped(market?.holders? as u64),
        Field::Volume => compact_dollars(market?.volume?),
        Field::Symbol => clipped(market?.symbol.as_ref()?, 40),
        Field::Name => clipped(market?.name.as_ref()?, 80),
        Field::Status | Field::Updated => return None,
    })
}
