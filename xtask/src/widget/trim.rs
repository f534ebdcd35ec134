//! Takes out of a linked wasm module what the linker cannot know to be dead: it keeps whatever
//! ever had its address taken.

use walrus::{ElementItems, FunctionBuilder, FunctionId, Module};

/// Words serde's "invalid type" errors, which the decoder drops unread.
const UNREAD_MESSAGE: &str = "::de::Unexpected as core";
/// Never called through the table: the formatting that only that message needs, which is large
/// for floats, and what wasm-bindgen needs only while it writes the glue.
const NEVER_CALLED: [&str; 5] =
    ["<f64 as core", "<bool as core", "WithDecimalPoint", "::closures::_::invoke", "::jspi::"];

pub fn trim(module: &mut Module) {
    for function in named(module, &[UNREAD_MESSAGE]) {
        let function = module.funcs.get_mut(function).kind.unwrap_local_mut();
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        // `Ok(())`
        body.i32_const(0);
    }

    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);
    let dead = named(module, &NEVER_CALLED);
    for element in module.elements.iter_mut() {
        if let ElementItems::Functions(table) = &mut element.items {
            table.iter_mut().filter(|entry| dead.contains(entry)).for_each(|entry| *entry = trap);
        }
    }
    walrus::passes::gc::run(module);
}

fn named(module: &Module, parts: &[&str]) -> Vec<FunctionId> {
    let matches = |name: &String| parts.iter().any(|part| name.contains(part));
    let functions = module.funcs.iter();
    functions
        .filter(|function| function.name.as_ref().is_some_and(matches))
        .map(|function| function.id())
        .collect()
}
