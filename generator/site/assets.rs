//! The files that every site has besides its pages and scripts: styles, sitemap and the rest.

use std::collections::BTreeSet;

use minijinja::{Value, context};

use super::Build;
use super::page::Page;
use super::variables::Shared;
use crate::brand::social_card;
use crate::input::files::{File, Files};
use crate::templates::{source_name, url_value};
use crate::urls::NOT_FOUND;

pub(crate) const HEADERS: &str = "_headers";
pub(crate) const SITEMAP: &str = "sitemap.xml";
pub(super) const FAVICON: &str = "favicon.svg";
pub(super) const SOCIAL_CARD: &str = "social-card.png";

const SHARED_STYLES: &str = include_str!("../../dist/widget/shared.css");

impl Build<'_> {
    /// A file of the same name in `content/` replaces any of these.
    pub(super) fn extras(&self, shared: &Shared, pages: &[Page]) -> Files {
        let config = self.config;
        let render = |template: &str, variables: Value| {
            let variables = context! { site => shared.site.clone(), ..variables };
            let text = self.report.ok(self.templates.render(template, variables));
            File::Generated(text.unwrap_or_default().into())
        };

        let mut files = Files::new();
        files.insert(FAVICON.into(), render(FAVICON, context! {}));
        // Social tags need full addresses, and so does a sitemap.
        let has_address = config.base_url.is_some();
        if has_address && config.image.is_none() && self.templates.mention("site.image") {
            let card = social_card(config.title(), config.accent.as_ref());
            files.insert(SOCIAL_CARD.into(), File::Generated(card));
        }

        for (name, file) in self.templates.under("static/") {
            files.insert(name["static/".len()..].into(), file.clone());
        }

        let styles = File::Generated(self.stylesheet(pages).into());
        let not_found = render(NOT_FOUND, shared.at(self.root_from(NOT_FOUND)));
        files.insert("style.css".into(), styles);
        files.insert(NOT_FOUND.into(), not_found);
        files.insert("robots.txt".into(), render("robots.txt", context! {}));
        files.insert(HEADERS.into(), render("headers.txt", context! {}));
        if has_address {
            let urls = listed_urls(pages);
            files.insert(SITEMAP.into(), render(SITEMAP, context! { urls }));
        }
        files
    }

    /// What the widget, the accent and the formulas need, and then `templates/styles/` in order
    /// of name.
    fn stylesheet(&self, pages: &[Page]) -> String {
        let mut styles = format!("{SHARED_STYLES}\n");
        let accent = self.config.accent.iter();
        for (property, colour) in accent.flat_map(|accent| accent.properties()) {
            styles += &format!(":root {{ {property}: {colour} }}\n");
        }

        let bodies = || pages.iter().filter_map(Page::body);
        if bodies().any(|body| body.uses.math) {
            styles += include_str!("math.css");
        }
        let rules: BTreeSet<_> = bodies().flat_map(|body| &body.styles).collect();
        styles.extend(rules.into_iter().map(String::as_str));

        for (name, file) in self.templates.under("styles/") {
            if let Some(sheet) = self.report.ok(file.text(&source_name(name))) {
                styles.push('\n');
                styles.push_str(&sheet);
            }
        }
        styles
    }
}

fn listed_urls(pages: &[Page]) -> Value {
    let mut addresses: Vec<_> = pages
        .iter()
        .filter(|page| page.is_listed())
        .map(Page::address)
        .collect();
    addresses.sort();
    addresses.into_iter().map(url_value).collect()
}
