// The entry of nimbers-games.js.

import { type Behaviour, defineElement } from "./element";
import { folderOf, ownScripts } from "./own-tag";
import { startWasm } from "./wasm";

interface Games extends Behaviour {
  start(home: string): void;
}

if (!customElements.get("nimbers-game")) {
  const home = folderOf(ownScripts()[0]);
  const games = startWasm<Games>().then((wasm) => {
    wasm.start(home);
    return wasm;
  });
  defineElement("nimbers-game", ["game", "position", "opponent", "first", "theme"], ["click", "keydown", "change"], games);
  defineElement("nimbers-toy", ["name", "numbers", "theme"], ["click"], games);
}
