//! Finds the tags and the text. Every page goes through here, and the rewriter's own parser would be
//! slower.

use std::convert::Infallible;
use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Emitter, ForwardingEmitter, Span, Tokenizer};

use super::Attribute;

/// An element's start tag. Its parts lie in one buffer, which serves a whole page.
#[derive(Default)]
pub(crate) struct Tag {
    text: String,
    name: Range<usize>,
    attributes: Vec<Parts>,
}

struct Parts {
    name: Range<usize>,
    value: Range<usize>,
    offset: usize,
}

impl Tag {
    pub(crate) fn name(&self) -> &str {
        &self.text[self.name.clone()]
    }

    pub(crate) fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        self.attributes.iter().map(|parts| Attribute {
            tag: self.name(),
            name: &self.text[parts.name.clone()],
            value: &self.text[parts.value.clone()],
            offset: parts.offset,
        })
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes().find(|attribute| attribute.name == name);
        found.map(|attribute| attribute.value)
    }

    /// A browser takes the first attribute of a name, and ignores any other.
    fn drop_repeats(&mut self) {
        let name = |parts: &Parts| &self.text[parts.name.clone()];
        self.attributes.sort_by_key(name);
        self.attributes.dedup_by_key(|parts| name(parts));
        self.attributes.sort_by_key(|parts| parts.offset);
    }

    fn store(&mut self, bytes: &[u8]) -> Range<usize> {
        let start = self.text.len();
        self.text += str::from_utf8(bytes).unwrap_or_default();
        start..self.text.len()
    }
}

/// Visits each start tag.
pub(crate) fn tags(html: &str, mut visit: impl FnMut(&Tag)) {
    let mut tag = Tag::default();
    tokenize(html, Wanted::Tags, |event, offset| match event {
        CallbackEvent::OpenStartTag { name } => {
            tag.text.clear();
            tag.attributes.clear();
            tag.name = tag.store(name);
        }
        CallbackEvent::AttributeName { name } => {
            let (name, value) = (tag.store(name), 0..0);
            tag.attributes.push(Parts {
                name,
                value,
                offset,
            });
        }
        CallbackEvent::AttributeValue { value } => {
            let value = tag.store(value);
            if let Some(parts) = tag.attributes.last_mut() {
                parts.value = value;
            }
        }
        CallbackEvent::CloseStartTag { .. } => {
            tag.drop_repeats();
            visit(&tag);
        }
        _ => {}
    });
}

/// The words, without any tags.
pub(crate) fn text_of(html: &str) -> String {
    let mut text = String::new();
    tokenize(html, Wanted::Text, |event, _| {
        if let CallbackEvent::String { value } = event {
            text += &String::from_utf8_lossy(value);
        }
    });
    text
}

#[derive(PartialEq)]
enum Wanted {
    Tags,
    Text,
}

fn tokenize(html: &str, wanted: Wanted, mut visit: impl FnMut(CallbackEvent, usize)) {
    let on_event = |event: CallbackEvent<'_>, span: Span<usize>| -> Option<Infallible> {
        visit(event, span.start);
        None
    };
    let mut emitter = CallbackEmitter::new(on_event);
    emitter.naively_switch_states(true);
    let Ok(()) = Tokenizer::new_with_emitter(html, Sparing { emitter, wanted }).finish();
}

/// An emitter that skips the search for parse errors, and text that is not wanted.
struct Sparing<E> {
    emitter: E,
    wanted: Wanted,
}

impl<E: Emitter> ForwardingEmitter for Sparing<E> {
    type Token = E::Token;

    fn inner(&mut self) -> &mut impl Emitter<Token = E::Token> {
        &mut self.emitter
    }

    fn emit_string(&mut self, text: &[u8]) {
        if self.wanted == Wanted::Text {
            self.emitter.emit_string(text);
        }
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }
}
