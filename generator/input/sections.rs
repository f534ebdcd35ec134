//! The parts of the default site, which `sections` lays under a site's own pages.

use std::collections::HashSet;

use super::files::{CONTENT, File, Files};
use crate::urls;

/// The home page of a site that has lessons or games, and no live pages.
const HOME_WITHOUT_COIN: &[u8] = include_bytes!("../starter/home.md");

/// Ends a passage that starts with the likes of `<!-- section tower -->`.
const CLOSING: &str = "<!-- /section -->";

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
    fn has(&self, section: Section) -> bool {
        self.0.as_ref().is_none_or(|some| some.contains(&section))
    }

    pub(crate) fn show_a_coin(&self) -> bool {
        self.has(Section::Live) || self.has(Section::Embed)
    }

    /// All that a site is built from, given its own `content/`.
    pub(crate) fn lay_under(&self, own: Option<Files>) -> Files {
        match (own, &self.0) {
            (None, _) => self.pages(),
            (Some(own), None) => own,
            (Some(mut own), Some(_)) => {
                // `learn.md` replaces `learn/index.md` too, since they have one address.
                let taken: HashSet<_> = own.keys().map(|path| urls::output_of(path)).collect();
                let mut defaults = self.pages();
                defaults.retain(|path, _| !taken.contains(&urls::output_of(path)));
                own.append(&mut defaults);
                own
            }
        }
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

    /// Drops the passages that are about absent sections. Every line keeps its number.
    pub(crate) fn fit(&self, mut text: String) -> String {
        if !text.contains(CLOSING) {
            return text;
        }
        for &section in Section::ALL {
            let opening = format!("<!-- section {} -->", section.name());
            text = fit_passages(&text, &opening, self.has(section));
        }
        text
    }
}

fn fit_passages(text: &str, opening: &str, are_kept: bool) -> String {
    let mut fitted = String::new();
    let mut rest = text;
    while let Some((before, marked)) = rest.split_once(opening)
        && let Some((passage, after)) = marked.split_once(CLOSING)
    {
        fitted += before;
        if are_kept {
            fitted += passage;
        } else {
            fitted.extend(passage.matches('\n'));
        }
        rest = after;
    }
    fitted + rest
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
