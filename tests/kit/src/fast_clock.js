// Replaces the page's clock, timers and network, so that hours of polling pass in seconds.
// `await nextUpdate()` lets one second pass, in which one new swap arrives.
{
  let now = Date.now();
  let newest = 0;
  let timer;
  let exports;

  Date.now = () => now;
  const realTimeout = setTimeout.bind(window);
  const realClear = clearTimeout.bind(window);
  const WIDGET_TIMER = -1;
  // The driver sets timers too, and those stay real.
  window.setTimeout = (callback, delay) => {
    const isWidgets = callback === timer || /nimbers\.js/.test(new Error().stack);
    if (!isWidgets) return realTimeout(callback, delay);
    timer = callback;
    return WIDGET_TIMER;
  };
  window.clearTimeout = (id) => id === WIDGET_TIMER || realClear(id);
  AbortSignal.timeout = () => ({ aborted: false });

  // The tape repeats every 100 swaps, so that the page is the same at each hundredth update.
  const replies = Array.from({ length: 100 }, (_, start) => {
    const rows = window.tape.rows.slice(start, start + 100).reverse();
    return `{"data":{"items":[${rows}],"has_next":true},"success":true}`;
  });
  window.currentReply = () => replies[newest % replies.length];
  window.fetch = async (url) => {
    const chunks = [{ value: new TextEncoder().encode(url.includes("/txs") ? window.currentReply() : window.tape.market) }, {}];
    const read = async () => {
      if (chunks.length === 1) window.beforeLastChunk?.(url);
      return chunks.shift();
    };
    return { status: 200, body: { getReader: () => ({ read }) } };
  };

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const result = await instantiate(...parts);
    const isOurs = Object.hasOwn(result.instance.exports, "changed");
    if (isOurs) exports = Object.values(result.instance.exports);
    return result;
  };
  /** Runs the widget's timer with no time passing. */
  window.wake = () => timer();
  window.wasmSize = () => {
    // Lets the widget notice whatever was just removed.
    window.wake();
    const table = exports.find((part) => part instanceof WebAssembly.Table);
    const held = Array.from({ length: table.length }, (_, index) => table.get(index)).filter(Boolean);
    return [exports.find((part) => part instanceof WebAssembly.Memory).buffer.byteLength, held.length];
  };

  const nextTask = () => scheduler.postTask(() => {});
  window.nextUpdate = async () => {
    do await nextTask();
    while (!timer);
    now += 1000;
    newest += 1;
    dispatchEvent(new Event("pointermove"));
    timer();
    await nextTask();
  };
}
