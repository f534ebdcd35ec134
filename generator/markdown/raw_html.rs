//! The author's own HTML, whose links are resolved and whose directives are expanded.

use pulldown_cmark::CowStr;

use super::Renderer;
use super::directives::{self, Found};
use crate::html::{self, Attribute, Editor, Text};

/// The attributes that version 0.1.0 resolved. It left the others as they were written.
const ALWAYS_RESOLVED: [&str; 3] = ["href", "src", "poster"];

impl<'a> Renderer<'a> {
    pub(super) fn raw_html(&mut self, markup: CowStr<'a>, offset: usize) -> CowStr<'a> {
        self.note_markup(&markup);
        self.note_links(&markup);
        if !markup.contains('=') && !markup.contains("{{") {
            return markup;
        }

        let mut fragment = Fragment {
            page: self,
            offset,
            has_directive_in_code: false,
        };
        let rewritten = html::rewrite(&markup, &mut fragment);

        if fragment.has_directive_in_code && !closes_its_code(&markup) {
            self.warn_of_open_code(offset);
        }
        rewritten.into()
    }

    /// Follows a single tag within a paragraph.
    pub(super) fn note_code_tag(&mut self, tag: &str, offset: usize) {
        match tag_names(tag).next().as_deref() {
            Some("code") => self.open.code_tags.push(offset),
            Some("/code") => _ = self.open.code_tags.pop(),
            _ => {}
        }
    }

    /// No bare address may become a link inside another.
    fn note_links(&mut self, markup: &str) {
        for name in tag_names(markup) {
            match name.as_str() {
                "a" => self.open.links += 1,
                "/a" => self.open.links = self.open.links.saturating_sub(1),
                _ => {}
            }
        }
    }

    pub(super) fn warn_of_open_code(&self, offset: usize) {
        let message = "a <code> here is never closed, so directives after it are printed as typed; add </code>";
        self.warn(offset, message.into());
    }
}

/// Such as `code` and `/code`.
fn tag_names(markup: &str) -> impl Iterator<Item = String> {
    markup.split('<').skip(1).filter_map(|tag| {
        let name = tag.split(|c: char| c.is_whitespace() || c == '>').next()?;
        Some(name.to_lowercase())
    })
}

fn closes_its_code(markup: &str) -> bool {
    let count = |wanted: &str| tag_names(markup).filter(|name| name == wanted).count();
    count("code") <= count("/code")
}

struct Fragment<'r, 'a> {
    page: &'r mut Renderer<'a>,
    /// Where it starts in the page's source.
    offset: usize,
    has_directive_in_code: bool,
}

impl Editor for Fragment<'_, '_> {
    fn attribute(&mut self, attribute: &Attribute) -> Option<String> {
        let offset = self.offset + attribute.offset;
        let value = self.page.with_site_words(attribute.value, offset);
        if attribute.name == "id" {
            self.page.anchors.note_written(&value);
        }

        let filled = Attribute {
            value: &value,
            ..*attribute
        };
        let mut resolved = String::new();
        let mut rest = filled.value;
        for address in filled.addresses() {
            let (between, after) = rest.split_once(address)?;
            let href = self.resolve(attribute.name, address, offset);
            resolved += between;
            resolved += href.as_deref().unwrap_or(address);
            rest = after;
        }
        resolved += rest;

        (resolved != attribute.value).then_some(resolved)
    }

    /// Braces that are none of our directives may be another program's, so nothing here is an error.
    fn text(&mut self, text: &Text) -> Option<String> {
        let mut expanded = String::new();
        let mut copied = 0;
        for found in directives::find(text.html).filter(Found::is_ours) {
            if text.is_code {
                self.has_directive_in_code = true;
                return None;
            }

            let before = &text.html[copied..found.span.start];
            if let Some(before) = before.strip_suffix('\\') {
                expanded += before;
                copied = found.span.start;
                continue;
            }

            let offset = self.offset + text.offset + found.span.start;
            match self.html_for(&found, offset) {
                Ok(html) => {
                    expanded += before;
                    expanded += &html;
                    copied = found.span.end;
                }
                Err(why) => self
                    .page
                    .warn(offset, format!("this is printed as typed: {why}")),
            }
        }
        Some(expanded + &text.html[copied..])
    }
}

impl Fragment<'_, '_> {
    fn resolve(&mut self, attribute: &str, address: &str, offset: usize) -> Option<String> {
        if !ALWAYS_RESOLVED.contains(&attribute) && self.page.is_written_from_output(address) {
            let message = format!(
                "`{address}` leads from the finished page, and is kept; write it from this file, as other links are"
            );
            self.page.warn(offset, message);
            return None;
        }
        self.page.resolve(address, offset)
    }

    fn html_for(&mut self, found: &Found, offset: usize) -> Result<String, String> {
        match found.site_word() {
            Some(word) => Ok(html::escape(self.page.site_word(word, offset))),
            None => self.page.draw(found).map(|drawn| drawn.html),
        }
    }
}
