//! From the rows of a swaps reply to a reading.

use serde::{Deserialize, Deserializer};

use super::failure::{Cause, Failure};
use super::lenient::{Maybe, ParseDecimal, Scalar};
use super::reply::Reply;
use crate::address::Mint;
use crate::reading::Reading;
use crate::swap::{Dollars, Side, Swap, Window};

#[derive(Debug)]
pub struct Swaps {
    pub reading: Reading,
    /// Skipped rows whose side the mint might have told, had it been given.
    pub rows_needing_mint: usize,
}

pub fn decode_swaps<'de, D: Deserializer<'de>>(
    reply: Reply<D>,
    mint: Option<&Mint>,
) -> Result<Swaps, Failure> {
    let parse = reply.parse_decimal;
    let rows = reply.data::<Page>()?.items.0.ok_or(Cause::WrongShape)?;
    let (mut window, mut skipped, mut rows_needing_mint) = (Window::default(), 0, 0);
    for Maybe(row) in rows {
        rows_needing_mint +=
            usize::from(mint.is_none() && row.as_ref().is_some_and(Row::needs_mint));
        match row.and_then(|row| row.into_swap(mint, parse)) {
            Some(swap) => window.offer(swap),
            None => skipped += 1,
        }
    }
    Ok(Swaps { reading: Reading::new(window, skipped), rows_needing_mint })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Page {
    items: Maybe<Vec<Maybe<Row>>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Row {
    tx_hash: Scalar,
    side: Scalar,
    tx_type: Scalar,
    volume_usd: Scalar,
    owner: Scalar,
    block_unix_time: Scalar,
    block_number: Scalar,
    ins_index: Scalar,
    inner_ins_index: Scalar,
    pool_id: Scalar,
    from: Maybe<Leg>,
    to: Maybe<Leg>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Leg {
    address: Scalar,
    price: Scalar,
    ui_amount: Scalar,
}

impl Row {
    fn into_swap(self, mint: Option<&Mint>, parse: ParseDecimal) -> Option<Swap> {
        if self.is_liquidity() {
            return None;
        }
        let side = self.stated_side().or_else(|| self.side_by_legs(mint?))?;
        Some(Swap {
            side,
            usd: Dollars::new(self.dollars(side, parse)?)?,
            time: self.block_unix_time.integer()?,
            slot: self.block_number.integer(),
            instruction: self.ins_index.integer(),
            inner_instruction: self.inner_ins_index.integer(),
            signature: self.tx_hash.into_text()?,
            wallet: self.owner.into_text(),
            pool: self.pool_id.into_text(),
        })
    }

    fn is_liquidity(&self) -> bool {
        matches!(self.tx_type.as_text(), Some("add" | "remove"))
    }

    fn stated_side(&self) -> Option<Side> {
        [&self.side, &self.tx_type].into_iter().find_map(|field| match field.as_text()? {
            "buy" => Some(Side::Buy),
            "sell" => Some(Side::Sell),
            _ => None,
        })
    }

    fn side_by_legs(&self, mint: &Mint) -> Option<Side> {
        let holds_mint = |leg: &Maybe<Leg>| leg.address() == Some(mint.as_str());
        holds_mint(&self.to).then_some(Side::Buy).or(holds_mint(&self.from).then_some(Side::Sell))
    }

    fn needs_mint(&self) -> bool {
        let has_legs = self.from.address().or(self.to.address()).is_some();
        has_legs && !self.is_liquidity() && self.stated_side().is_none()
    }

    fn dollars(&self, side: Side, parse: ParseDecimal) -> Option<f64> {
        let (payment, coin) = match side {
            Side::Buy => (&self.from, &self.to),
            Side::Sell => (&self.to, &self.from),
        };
        match &self.volume_usd {
            Scalar::Missing => payment.dollars(parse).or_else(|| coin.dollars(parse)),
            stated => stated.amount(parse),
        }
    }
}

impl Maybe<Leg> {
    fn address(&self) -> Option<&str> {
        self.0.as_ref()?.address.as_text()
    }

    fn dollars(&self, parse: ParseDecimal) -> Option<f64> {
        let leg = self.0.as_ref()?;
        Some(leg.ui_amount.amount(parse)? * leg.price.amount(parse)?)
    }
}
