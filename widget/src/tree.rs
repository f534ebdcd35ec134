//! A description of DOM nodes. No HTML is ever parsed, so text cannot become markup.

use std::borrow::Cow;

pub type Text = Cow<'static, str>;

/// Boxed, so that a chain of builder calls passes one pointer along.
pub struct Node(pub(crate) Box<Parts>);

#[derive(Default)]
pub(crate) struct Parts {
    /// A tag and its classes, as in `p.note wide`. Empty for text.
    pub kind: &'static str,
    /// Tells a node from its siblings of the same kind.
    pub key: Text,
    pub text: Text,
    pub attributes: Vec<(&'static str, Text)>,
    pub children: Vec<Node>,
    pub dom: Option<web_sys::Node>,
}

/// An element: `el("p")`, or with classes `el("p.note wide")`.
pub fn el(kind: &'static str) -> Node {
    Node(Box::new(Parts { kind, ..Parts::default() }))
}

/// An element that holds text alone.
pub fn label(kind: &'static str, text: impl Into<Text>) -> Node {
    el(kind).text(text)
}

pub fn button(action: impl Into<Text>, text: impl Into<Text>) -> Node {
    label("button", text).attr("type", "button").attr("part", "button").attr("data-action", action)
}

impl Node {
    /// A name that starts with `--` is a custom property, which a strict CSP allows.
    pub fn attr(mut self, name: &'static str, value: impl Into<Text>) -> Self {
        self.0.attributes.push((name, value.into()));
        self
    }

    /// An attribute with no value, present or not.
    pub fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.attr(name, "") } else { self }
    }

    pub fn key(mut self, key: impl Into<Text>) -> Self {
        self.0.key = key.into();
        self
    }

    pub fn text(self, text: impl Into<Text>) -> Self {
        let mut node = el("");
        node.0.text = text.into();
        self.child(node)
    }

    pub fn child(mut self, child: Node) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Node>) -> Self {
        children.into_iter().fold(self, Self::child)
    }
}
