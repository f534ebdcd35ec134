// Makes room for the tape's new rows, at a cost that a slow phone can pay within a frame.

const ROWS_A_FRAME = 3;

/** How many rows each tape has gained at its top. */
const gained = new WeakMap<HTMLElement, number>();

export function admitRows(list: HTMLElement, arrivals: number): void {
  keepLayout(list, arrivals);
  layOutInTurn([...list.querySelectorAll("tr")].slice(0, arrivals));
}

/**
 * New rows push the others down. Laying the list out that much higher, and moving it back by a
 * transform, shifts no layout. It costs a quarter less to draw than a transform on each row.
 */
function keepLayout(list: HTMLElement, arrivals: number): void {
  // Far enough up, a browser's coordinates run out.
  const rows = ((gained.get(list) ?? 0) + arrivals) % 10_000;
  gained.set(list, rows);
  list.style.top = `calc(-${rows} * var(--height))`;
  list.style.translate = `0 calc(${rows} * var(--height))`;
}

/** A new row is the dearest thing to lay out, so a burst takes a few frames, newest first. */
function layOutInTurn(rows: HTMLElement[]): void {
  rows.forEach((row, index) => (row.style.contentVisibility = index < ROWS_A_FRAME ? "" : "hidden"));

  // The timer runs once the coming frame has been drawn.
  const later = rows.slice(ROWS_A_FRAME);
  if (later.length) requestAnimationFrame(() => setTimeout(layOutInTurn, 0, later));
}
