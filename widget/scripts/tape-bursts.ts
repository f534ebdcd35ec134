// A new row is the dearest thing on the tape to lay out. So a burst takes a few frames, newest
// first, and on a slow phone input need not wait for all of it.

const ROWS_A_FRAME = 3;

const known = new WeakSet<Element>();

export function spreadBurst(): void {
  const root = document.querySelector("nimbers-widget[view=tape]")?.shadowRoot;
  const rows = [...(root?.querySelectorAll<HTMLElement>("tbody tr") ?? [])];
  const arrivals = rows.filter((row) => !known.has(row));
  for (const row of arrivals) known.add(row);

  // The first drawing is no burst, and may be on the screen already.
  if (arrivals.length < rows.length) layOutInTurn(arrivals);
}

function layOutInTurn(rows: HTMLElement[]): void {
  rows.forEach((row, index) => (row.style.contentVisibility = index < ROWS_A_FRAME ? "" : "hidden"));

  // The timer runs once the coming frame has been drawn.
  const later = rows.slice(ROWS_A_FRAME);
  if (later.length) requestAnimationFrame(() => setTimeout(layOutInTurn, 0, later));
}
