// What `cargo xtask widget` puts around a script when it packs it.

/** The gzipped wasm, in base64. */
declare const PACKED_WASM: string;

/** The site's settings, which the generator fills in. */
declare const SITE: Readonly<Record<string, string>>;

declare module "packed" {
  /** What the wasm imports from wasm-bindgen's glue, by number. */
  export const imports: WebAssembly.ModuleImports;

  /** Gives the glue the running wasm. */
  export function attach(wasm: WebAssembly.Exports): void;

  /** What the program exports, as the glue wraps it. */
  export const functions: unknown;

  /** The script's stylesheet, minified. */
  export const styles: string;
}
