// What `cargo xtask widget` puts around a script when it packs it.

/** The gzipped wasm, in base64. */
declare const PACKED_WASM: string;

/** The site's settings, which the generator fills in. */
declare const SITE: Readonly<Record<string, string>>;

/** wasm-bindgen's glue. Once it has been called, the wasm's exports are its properties. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

/** The script's stylesheet, minified. */
declare const STYLES: string;
