//! The position in small, for other people's pages.

use nimbers_core::names::Field;
use nimbers_widget::tree::{Node, el, label};

use super::{Scene, cairns};

pub(super) fn draw(scene: &Scene) -> Node {
    let caveat = scene.market_caveat.map(|market| {
        label("small.trouble", market.summary.clone()).attr("title", market.trouble.clone())
    });
    let coin = el("p.coin")
        .child(scene.field("b", Field::Symbol))
        .child(scene.field("span", Field::Price))
        .children(caveat);
    el("div")
        .child(
            el("div.lead")
                .child(scene.value(Field::Value))
                .child(el("div").child(coin).child(scene.verdict())),
        )
        .child(cairns::draw(scene))
        .child(scene.facts(&[
            ("Zeroing range", Field::ZeroRange),
            ("Next zeroing range", Field::NextZeroRange),
        ]))
}
