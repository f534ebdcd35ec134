//! Packs a wasm program, its glue, its loader and its styles into one script.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use xshell::{Shell, cmd};

use super::trim;

const BROWSER_FLOOR: &str = "--target=chrome111,firefox115,safari16.4";

/// The script ends in `({});`, where the generator puts the site's settings.
pub fn script(shell: &Shell, built: &Path, program: &str) -> Result<String> {
    let glue = shell.read_file(built.join(format!("{program}.js")))?;
    let loader =
        cmd!(shell, "esbuild widget/scripts/{program}.ts --bundle --format=iife {BROWSER_FLOOR}")
            .read()?;
    let has_styles = shell.path_exists(format!("widget/styles/{program}.css"));
    let styles =
        serde_json::json!(if has_styles { stylesheet(shell, program)? } else { String::new() });

    // The names that join glue and wasm each end in a hash, which gzip cannot shrink. esbuild
    // shortens them in the glue, and its list of what it did serves to rename the wasm's.
    let [whole, minified, renamed] =
        ["whole.js", "min.js", "names.json"].map(|name| built.join(format!("{program}.{name}")));
    shell.write_file(&whole, format!("{glue}\nconst STYLES = {styles};\n{loader}"))?;
    shell.write_file(&renamed, "{}")?;
    cmd!(shell, "esbuild {whole} --minify --format=iife {BROWSER_FLOOR} --mangle-props=^(__wb|__externref|wasm_bindgen_) --mangle-cache={renamed} --outfile={minified} --log-level=warning").quiet().run()?;
    let short_names: HashMap<String, String> = serde_json::from_str(&shell.read_file(renamed)?)?;

    let wasm = built.join(format!("{program}.wasm"));
    shell.write_file(
        &wasm,
        trim::trim(
            &shell.read_binary_file(built.join(format!("{program}_bg.wasm")))?,
            &short_names,
        )?,
    )?;
    cmd!(shell, "wasm-opt {wasm} -o {wasm} -Oz --flatten --rereloop -Oz -Oz --converge --low-memory-unused --strip-debug --strip-producers --strip-target-features").quiet().run()?;

    let (wasm, script) =
        (BASE64_STANDARD.encode(gzip(&shell.read_binary_file(wasm)?)?), shell.read_file(minified)?);
    Ok(format!("/*! nimbers, MIT licence */(PACKED_WASM=>SITE=>{{{script}}})(\"{wasm}\")({{}});\n"))
}

pub fn stylesheet(shell: &Shell, name: &str) -> Result<String> {
    Ok(cmd!(shell, "esbuild widget/styles/{name}.css --bundle --minify {BROWSER_FLOOR}").read()?)
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}
