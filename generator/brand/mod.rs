//! What is made from a site's title and accent.

mod accent;
mod social_card;

pub(crate) use accent::Accent;
pub(crate) use social_card::social_card;
