import { attach, functions, imports } from "packed";

/** Unpacks and starts the wasm. A rejection's message is fit to show a visitor. */
export async function startWasm<Exports>(): Promise<Exports> {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser has WebAssembly turned off.");
  }
  if (typeof DecompressionStream !== "function") {
    throw new Error("This browser is too old: Chrome 111, Firefox 115 or Safari 16.4 will do.");
  }
  const packed = Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  try {
    const bytes = await new Response(unpacked).arrayBuffer();
    const { exports } = (await WebAssembly.instantiate(bytes, { "": imports })).instance;
    attach(exports);
    (exports.__wbindgen_start as () => void)();
  } catch (cause) {
    const forbidden = /unsafe-eval|CSP|security policy/i.test(String(cause));
    const message = forbidden
      ? "This page forbids WebAssembly: its script-src needs 'wasm-unsafe-eval'."
      : "WebAssembly could not be started.";
    throw new Error(message, { cause });
  }
  return functions as Exports;
}
