//! The page's address, as far as it names a page of the tower and what is played there.

use std::cell::RefCell;

use nimbers_core::games::tower_address;
use wasm_bindgen::JsValue;
use web_sys::{Element, UrlSearchParams};

use super::action::Verb;
use super::find_control;
use crate::browser::{copy, window};
use crate::tree::{Node, el, label};

thread_local! {
    /// The address of the site's root, with its closing slash. Empty where there is no site.
    static HOME: RefCell<String> = const { RefCell::new(String::new()) };
    /// The names of the tower's pages that the site does not have, with spaces between.
    static LACKING: RefCell<String> = const { RefCell::new(String::new()) };
}

pub(super) fn set_site(home: String, lacking: String) {
    HOME.set(home);
    LACKING.set(lacking);
}

/// The address of the tower's page of this name. `None` where there is no such page.
pub fn in_tower(name: &str) -> Option<String> {
    let is_lacking = LACKING.with_borrow(|names| names.split(' ').any(|lacking| lacking == name));
    HOME.with_borrow(|home| (!home.is_empty() && !is_lacking).then(|| tower_address(home, name)))
}

pub fn is_on_page(name: &str) -> bool {
    let here = window().location().href().unwrap_or_default();
    in_tower(name).is_some_and(|page| here.starts_with(&page))
}

/// What follows `#` in the page's address.
pub enum Fragment {
    Empty,
    /// A place on the page, such as the skip link's.
    Anchor,
    Settings(UrlSearchParams),
}

pub fn fragment() -> Fragment {
    let hash = window().location().hash().unwrap_or_default();
    match hash.strip_prefix('#') {
        None => Fragment::Empty,
        Some(text) if text.contains('=') => {
            UrlSearchParams::new_with_str(text).map_or(Fragment::Anchor, Fragment::Settings)
        }
        Some(_) => Fragment::Anchor,
    }
}

/// Puts a fragment into the address bar, without adding to the browser's history.
pub fn show(fragment: &str) {
    let is_shown = window().location().hash().is_ok_and(|now| now == fragment);
    if !is_shown && let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// A link to a page of the tower, with a button that copies it. `None` where there is no such page.
pub fn share(page: &str, fragment: &str) -> Option<Node> {
    let address = in_tower(page)? + fragment;
    let link = label("a", address.clone())
        .attr("id", "address")
        .attr("href", address);

    let button = Verb::Share.button("Copy link");
    Some(el("p.share").child(button).child(link))
}

pub fn copy_link(element: &Element) {
    let link = find_control(element, "#address");
    let button = find_control(element, &format!("[data-action={}]", Verb::Share.name()));

    if let (Some(link), Some(button)) = (link, button) {
        copy(link.into(), button);
    }
}
