//! `{{ site title }}` and `{{ site mint }}`. They are plain words, so unlike the other directives
//! they may also stand in an address, an attribute or the front matter.

use std::borrow::Cow;
use std::ops::Range;

use nimbers_core::format::DASH;

use super::{Renderer, directives};

nimbers_core::named! {
    pub(super) Word {
        Title = "title",
        Mint = "mint",
    }
}

#[derive(Clone, Copy)]
pub(crate) struct SiteWords<'a> {
    pub title: &'a str,
    pub mint: Option<&'a str>,
}

impl<'a> SiteWords<'a> {
    fn get(self, word: Word) -> Option<&'a str> {
        match word {
            Word::Title => Some(self.title),
            Word::Mint => self.mint,
        }
    }

    pub(crate) fn fill(self, text: &str) -> Cow<'_, str> {
        replace(text, |word| self.get(word).unwrap_or(DASH))
    }
}

/// Each such directive in the text, and where it is.
pub(super) fn find(text: &str) -> impl Iterator<Item = (Range<usize>, Word)> {
    directives::find(text).filter_map(|found| Some((found.span.clone(), found.site_word()?)))
}

fn replace<'t, 'w>(text: &'t str, mut value: impl FnMut(Word) -> &'w str) -> Cow<'t, str> {
    let mut filled = String::new();
    let mut copied = 0;
    for (span, word) in find(text) {
        filled += &text[copied..span.start];
        filled += value(word);
        copied = span.end;
    }

    match copied {
        0 => text.into(),
        _ => (filled + &text[copied..]).into(),
    }
}

impl<'a> Renderer<'a> {
    pub(super) fn site_word(&self, word: Word, offset: usize) -> &'a str {
        self.place.site.get(word).unwrap_or_else(|| {
            let name = word.name();
            let message = format!("the site has no {name}, so a dash stands here; set `{name}`");
            self.warn(offset, message);
            DASH
        })
    }

    pub(super) fn with_site_words<'t>(&self, text: &'t str, offset: usize) -> Cow<'t, str> {
        replace(text, |word| self.site_word(word, offset))
    }
}
