//! The names that pages and tags use, known to the generator and the widget alike.

/// The custom properties through which styles take a site's accent: for the light theme, and the dark.
#[doc(hidden)]
pub const SITE_ACCENTS: [&str; 2] = ["--nimbers-site-light", "--nimbers-site-dark"];

/// Defines an enum whose variants have public names.
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    ($(#[$meta:meta])* $type:ident { $($variants:tt)+ }) => {
        $crate::named! { $(#[$meta])* pub $type { $($variants)+ } }
    };
    (
        $(#[$meta:meta])* $visibility:vis $type:ident {
            $($(#[$doc:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $type { $($(#[$doc])* $variant,)+ }

        impl $type {
            /// Every variant, in order.
            $visibility const ALL: &[Self] = &[$(Self::$variant,)+];
            /// Every variant's name, in order.
            $visibility const NAMES: &[&str] = &[$($name,)+];

            /// The name that users write.
            $visibility fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The variant of that name.
            $visibility fn named(name: &str) -> Option<Self> {
                let index = Self::NAMES.iter().position(|&known| known == name)?;
                Some(Self::ALL[index])
            }
        }
    };
}

pub(crate) use crate::named;

/// `auto, light or dark`
pub fn alternatives(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => [&others.join(", "), " or ", last].concat(),
        _ => names.concat(),
    }
}

named! {
    /// A value that can stand inside a sentence.
    Field {
        Value = "value",
        BuyValue = "buy-value",
        SellValue = "sell-value",
        Mex = "mex",
        PilesValue = "piles-value",
        Outcome = "outcome",
        ZeroRange = "zero-range",
        NextZeroRange = "next-zero-range",
        Zeros = "zeros",
        LastZero = "last-zero",
        Swaps = "swaps",
        LastSwap = "last-swap",
        Price = "price",
        PriceChange = "price-change",
        MarketCap = "market-cap",
        Liquidity = "liquidity",
        Holders = "holders",
        Volume = "volume",
        Symbol = "symbol",
        Name = "name",
        Source = "source",
        Status = "status",
        Updated = "updated",
    }
}

named! {
    /// What a `<nimbers-widget>` draws.
    View {
        Card = "card",
        Position = "position",
        Tape = "tape",
        History = "history",
        Heaps = "heaps",
        Wallets = "wallets",
        Market = "market",
        Raw = "raw",
        None = "none",
    }
}

named! {
    /// The colours of a widget or a site.
    Theme {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

named! {
    /// The value of `data-state`.
    State {
        Loading = "loading",
        Live = "live",
        Stale = "stale",
        Paused = "paused",
        Error = "error",
        NeedsKey = "needs-key",
        Demo = "demo",
    }
}

named! {
    /// What an element, a script tag or a site can tell the widget.
    Setting {
        Mint = "mint",
        Source = "source",
        Key = "key",
        Api = "api",
        View = "view",
        Theme = "theme",
        Interval = "interval",
        MarketInterval = "market-interval",
        Idle = "idle",
        Home = "home",
    }
}
