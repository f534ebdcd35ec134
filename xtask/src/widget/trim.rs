//! Takes out of a linked wasm module what the compiler cannot know to be useless.

use std::collections::HashMap;

use anyhow::Result;
use walrus::Module;

/// Words serde's "invalid type" errors, and brings float formatting along to do so. The decoder
/// drops those errors unread.
const UNREAD_MESSAGE: [&str; 2] = ["de::Unexpected", "fmt::Display>::fmt"];

pub fn trim(wasm: &[u8], short_names: &HashMap<String, String>) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(wasm)?;

    let is_unread = |name: &String| UNREAD_MESSAGE.iter().all(|part| name.contains(part));
    let unread =
        module.funcs.iter_mut().find(|function| function.name.as_ref().is_some_and(is_unread));
    if let Some(function) = unread {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        // `Ok(())`
        body.i32_const(0);
    }

    let names = module.imports.iter_mut().map(|import| &mut import.name);
    for name in names.chain(module.exports.iter_mut().map(|export| &mut export.name)) {
        if let Some(short) = short_names.get(name) {
            name.clone_from(short);
        }
    }
    Ok(module.emit_wasm())
}
