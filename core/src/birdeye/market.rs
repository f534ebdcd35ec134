//! The few figures that we take from a token overview.

use serde::{Deserialize, Deserializer, Serialize};

use super::failure::Failure;
use super::lenient::Scalar;
use super::reply::Reply;

/// Its serialized form is public: the widget's event carries it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Market {
    pub symbol: Option<String>,
    pub name: Option<String>,
    pub price: Option<f64>,
    pub market_cap: Option<f64>,
    pub liquidity: Option<f64>,
    pub holders: Option<f64>,
    pub volume: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Overview {
    symbol: Scalar,
    name: Scalar,
    price: Scalar,
    #[serde(rename = "marketCap")]
    market_cap: Scalar,
    /// The market cap's former name.
    mc: Scalar,
    liquidity: Scalar,
    holder: Scalar,
    #[serde(rename = "v24hUSD")]
    volume: Scalar,
}

pub fn decode_market<'de, D: Deserializer<'de>>(reply: Reply<D>) -> Result<Market, Failure> {
    let parse = reply.parse_decimal;
    let figure = |field: &Scalar| field.amount(parse).filter(|&figure| figure >= 0.0);
    let overview: Overview = reply.data()?;
    Ok(Market {
        price: figure(&overview.price),
        market_cap: figure(&overview.market_cap).or(figure(&overview.mc)),
        liquidity: figure(&overview.liquidity),
        holders: figure(&overview.holder),
        volume: figure(&overview.volume),
        symbol: overview.symbol.into_text(),
        name: overview.name.into_text(),
    })
}
