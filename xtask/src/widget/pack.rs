//! Packs one of trunk's wasm programs, its glue, its loader and its styles into one script.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use xshell::{Shell, cmd};

use super::columns::{self, Columns};

const BROWSER_FLOOR: &str = "--target=chrome111,firefox115,safari16.4";

/// The script ends in `({});`, where the generator puts the site's settings.
pub(super) fn script(shell: &Shell, built: &Path, program: &str) -> Result<String> {
    let scratch = shell.create_temp_dir()?;
    let [wasm, names, packed, script] = ["short.wasm", "names.json", "packed.js", "script.js"]
        .map(|name| scratch.path().join(name));

    let ShortNames { internal, public } =
        shorten_names(shell, &built.join(format!("{program}_bg.wasm")), &wasm)?;
    shell.write_file(&names, json!(internal).to_string())?;

    let Columns { bytes, layout } = columns::split(&shell.read_binary_file(wasm)?)?;
    let constants = format!(
        "export const layout = {layout}, publicNames = {};",
        json!(public)
    );
    let functions = public.values().filter(|name| *name != "memory").cloned();
    let module = packed_module(shell, built, program, &Vec::from_iter(functions))?;
    shell.write_file(&packed, module + &constants)?;

    // esbuild gives the glue's functions the same short names.
    let long_names: Vec<&str> = internal.keys().map(String::as_str).collect();
    cmd!(shell, "esbuild widget/scripts/{program}.ts --bundle --minify --format=iife {BROWSER_FLOOR} --outfile={script} --log-level=warning")

.arg(format!("--alias:packed={}", packed.display()))
        .args(["--inject:widget/scripts/traps.ts", "--define:import.meta.url=''", "--pure:console.warn"])
        .arg(format!("--mangle-props=^({})$", long_names.join("|")))
        .arg(format!("--mangle-cache={}", names.display()))
        .quiet()
        .run()?;

    let wasm = BASE64_STANDARD.encode(gzip(&bytes)?);
    let script = shell.read_file(script)?;
    // With the wasm first, gzip mostly keeps its text apart from the script's, and does better.
    Ok(format!(
        "/*! nimbers, MIT licence */((PACKED_WASM=\"{wasm}\")=>SITE=>{{{script}}})()({{}});\n"
    ))
}

/// What wasm-opt calls a program's imports and exports.
#[derive(Default)]
struct ShortNames {
    /// By its long name, each that only the glue knows. Most end in a hash that gzip cannot shrink.
    internal: BTreeMap<String, String>,
    /// By its short name, the long name of each other, which the loader gives back to it.
    public: BTreeMap<String, String>,
}

fn shorten_names(shell: &Shell, from: &Path, to: &Path) -> Result<ShortNames> {
    let list = cmd!(
        shell,
        "wasm-opt {from} -o {to} --minify-imports-and-exports-and-modules --strip-target-features"
    )
    .quiet()
    .read()?;

    let mut names = ShortNames::default();
    for (long, short) in list.lines().filter_map(|line| line.split_once(" => ")) {
        if long.contains("__") {
            names.internal.insert(long.into(), short.into());
        } else {
            names.public.insert(short.into(), long.into());
        }
    }
    ensure!(!names.internal.is_empty(), "wasm-opt shortened no names");
    Ok(names)
}

/// The glue and the styles, of the module that `scripts/packed.d.ts` declares.
fn packed_module(
    shell: &Shell,
    built: &Path,
    program: &str,
    functions: &[String],
) -> Result<String> {
    let has_styles = shell.path_exists(format!("widget/styles/{program}.css"));
    let styles = if has_styles {
        stylesheet(shell, program)?
    } else {
        String::new()
    };
    let glue = json!(built.join(format!("{program}.js")));

    // By name, so that the rest of the glue's exports are dropped.
    let functions = functions.join(", ");

    Ok(format!(
        "import {{ {functions} }} from {glue};
         export const program = {{ {functions} }};
         export {{ default as init }} from {glue};
         export const styles = {};",
        json!(styles)
    ))
}

pub(super) fn stylesheet(shell: &Shell, name: &str) -> Result<String> {
    let bundle = cmd!(
        shell,
        "esbuild widget/styles/{name}.css --bundle --minify {BROWSER_FLOOR}"
    );
    Ok(bundle.read()?)
}

pub(super) fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    // Each column wants a block of its own, and the default allows too few.
    let options = zopfli::Options {
        maximum_block_splits: 40,
        ..Default::default()
    };
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}
