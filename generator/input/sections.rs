//! The parts of the default site, which `sections` lays under a site's own pages.

use std::collections::HashSet;

use super::files::{CONTENT, File, Files};
use crate::urls;

/// The home page of a site that has lessons or games, and no live pages.
const HOME_WITHOUT_COIN: &[u8] = include_bytes!("../starter/home.md");

nimbers_core::named! {
    pub(crate) Section {
        Live = "live",
        Learn = "learn",
        Tower = "tower",
        Embed = "embed",
    }
}

/// The setting. Without it a site has every section, or else only its own pages.
#[derive(Default)]
pub(crate) struct Sections(pub Option<Vec<Section>>);

impl Sections {
    pub(super) fn has(&self, section: Section) -> bool {
        self.0.as_ref().is_none_or(|some| some.contains(&section))
    }

    pub(crate) fn show_a_coin(&self) -> bool {
        self.has(Section::Live) || self.has(Section::Embed)
    }

    /// All that a site is built from, given its own `content/`.
    pub(crate) fn lay_under(&self, own: Option<Files>) -> Files {
        let Some(mut own) = own else {
            return self.pages();
        };

        let mut defaults = self.underlay();
        if !defaults.is_empty() {
            // `learn.md` replaces `learn/index.md` too, since they have one address.
            let taken: HashSet<_> = own.keys().map(|path| urls::output_of(path)).collect();
            defaults.retain(|path, _| !taken.contains(&urls::output_of(path)));
        }
        own.append(&mut defaults);
        own
    }

    /// The default pages that lie under the site's own.
    pub(crate) fn underlay(&self) -> Files {
        self.0.as_ref().map_or_else(Files::new, |_| self.pages())
    }

    /// The default pages of these sections.
    pub(crate) fn pages(&self) -> Files {
        let mut pages = CONTENT.defaults();
        pages.retain(|path, _| needs(path).iter().all(|&section| self.has(section)));

        if self.has(Section::Learn) || self.has(Section::Tower) {
            let home = pages.entry("index.md".into());
            home.or_insert(File::BuiltIn(HOME_WITHOUT_COIN));
        }
        pages
    }
}

/// The sections that a site must have for this default page to be in it.
fn needs(path: &str) -> &'static [Section] {
    match (urls::folder_of(path), path) {
        (_, "learn/tape.md") => &[Section::Learn, Section::Live],
        ("learn/", _) => &[Section::Learn],
        ("tower/", _) => &[Section::Tower],
        (_, "embed.md" | "card.md") => &[Section::Embed],
        _ => &[Section::Live],
    }
}
