//! Everything that is read: settings, pages, templates and saved replies.

pub mod config;
pub mod files;
pub mod front_matter;
pub mod reply;
mod table;
pub mod text;
