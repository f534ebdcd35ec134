//! The live pages on paper.

use serde_json::json;

use super::scene::{CONTROL, Scene, WIDGET};

/// A browser drops or misplaces what is not in the plain flow when it breaks a page.
const OUT_OF_FLOW: &str = "$$('nimbers-widget >>> .listing *').filter((part) => {
    const { position, translate, transform, contain, contentVisibility } = getComputedStyle(part);
    return [position, translate, transform, contain, contentVisibility].join() !== 'static,none,none,none,visible';
}).length";

const CUT_OFF: &str =
    "$$('nimbers-widget >>> .scroll').filter((box) => box.scrollHeight > box.clientHeight).length";

#[test]
fn every_row_of_a_live_table_prints_whole_and_no_button_does() {
    let scene = Scene::live().on_page_clock();
    scene.devtools("Emulation.setEmulatedMedia", json!({"media": "print"}));

    for path in ["/tape/", "/wallets/", "/history/"] {
        scene.visit(path);
        scene.expect_state(WIDGET, "live");
        scene.birdeye.add_usual_swaps(10);
        scene.pass(1.0);

        assert_eq!(scene.eval(OUT_OF_FLOW), 0, "{path}");
        assert_eq!(scene.eval(CUT_OFF), 0, "{path}");
        let is_shown = format!("$({CONTROL:?}).checkVisibility()");
        assert_eq!(scene.eval(&is_shown), false, "{path}");
    }
}
