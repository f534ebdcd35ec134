import { styles } from "packed";

/** A constructed stylesheet, which a strict CSP allows where it forbids `<style>`. */
export function stylesheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

export interface Behaviour {
  /** The element was connected, disconnected, or had an attribute changed. */
  changed(element: HTMLElement): void;
  handle(element: HTMLElement, event: Event): void;
}

/** Defines an element that leaves everything to the wasm, or says in place why it cannot. */
export function defineElement(
  name: string,
  attributes: string[],
  events: string[],
  behaviour: Promise<Behaviour>,
): void {
  let sheet: CSSStyleSheet | undefined;

  class NimbersElement extends HTMLElement {
    static observedAttributes = attributes;
    readonly #root = this.attachShadow({ mode: "open" });

    constructor() {
      super();
      this.#root.append(document.createElement("slot"));
      for (const type of events) this.#root.addEventListener(type, this);
    }

    handleEvent(event: Event): void {
      ready?.handle(this, event);
    }

    connectedCallback(): void {
      this.#changed();
    }

    disconnectedCallback(): void {
      this.#changed();
    }

    attributeChangedCallback(): void {
      this.#changed();
    }

    // Always a moment later, so that the wasm is never entered while it is writing to the page.
    #changed(): void {
      behaviour.then(
        (wasm) => {
          this.#root.adoptedStyleSheets = [(sheet ??= stylesheet(styles))];
          wasm.changed(this);
        },
        (error: Error) => {
          this.dataset.state = "error";
          this.#root.textContent = `nimbers: ${error.message}`;
        },
      );
    }
  }

  let ready: Behaviour | undefined;
  behaviour.then(
    (wasm) => (ready = wasm),
    () => undefined,
  );
  customElements.define(name, NimbersElement);
}
