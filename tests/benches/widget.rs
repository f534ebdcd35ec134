//! Times the widget in Chromium, from a reply's text to the patched DOM, beside a bare
//! `JSON.parse` of the same text. Every reply brings one new swap.

use nimbers_testkit::{Browser, Host, KEY, Project, tape};

/// The clock stops at the widget's event, which follows the patch and so adds its own cost.
const MEASURE: &str = "
    await customElements.whenDefined('nimbers-widget');
    while ($('nimbers-widget').dataset.state !== 'live') await nextUpdate();
    const updates = [], parses = [];
    let arrived;
    window.beforeLastChunk = (url) => { if (url.includes('/txs')) arrived = performance.now() };
    addEventListener('nimbers:update', () => updates.push(performance.now() - arrived), true);
    for (let round = 0; round < 300; round++) {
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        await nextUpdate();
        const text = new TextDecoder().decode(new TextEncoder().encode(currentReply())), started = performance.now();
        JSON.parse(text);
        parses.push(performance.now() - started);
    }
    if (updates.length !== parses.length) throw new Error('an update was missed');
    const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
    return [median(updates), median(parses), currentReply().length];";

fn main() {
    let project = Project::default().with_variable("BIRDEYE_API_KEY", KEY);
    project.succeeds(&["build", "--mint", tape::MINT, "--publish-key"]);
    // An isolated page gets a clock of 5 µs, not 100.
    project.write("dist/site/_headers", "/*\n  Cross-Origin-Opener-Policy: same-origin\n  Cross-Origin-Embedder-Policy: require-corp\n");
    let (site, browser) = (Host::with_headers(&project.site()), Browser::start());
    browser.run_on_a_fast_clock();

    println!(
        "{:<12}{:>12}{:>16}{:>12}{:>14}",
        "Page", "update, ms", "JSON.parse, ms", "limit, ms", "reply, bytes"
    );
    for page in ["/", "/tape/", "/heaps/", "/wallets/", "/raw/"] {
        browser.open(&site.url(page));
        let [update, parse, bytes]: [f64; 3] =
            serde_json::from_value(browser.run(MEASURE)).unwrap();
        println!(
            "{page:<12}{update:>12.2}{parse:>16.2}{:>12.2}{bytes:>14}",
            (4.0 * parse).max(2.0)
        );
    }
}
