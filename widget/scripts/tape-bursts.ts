// The tape is the dearest view to lay out, and a new row is the dearest thing on it. So a burst is
// spread over a few short tasks, newest row first, and on a slow phone input need not wait for all.

const ROWS_A_FRAME = 3;

const known = new WeakSet<Element>();

export function spreadBurst(): void {
  const root = document.querySelector("nimbers-widget[view=tape]")?.shadowRoot;
  const rows = [...(root?.querySelectorAll<HTMLElement>("tbody tr") ?? [])];
  const arrivals = rows.filter((row) => !known.has(row));
  for (const row of arrivals) known.add(row);

  // The first drawing is no burst, and may be on the screen already.
  if (arrivals.length === 0 || arrivals.length === rows.length) return;

  layOutInTurn(arrivals);
  // This lays the older rows out now, which leaves the coming frame half the work. A task between
  // the two would not do: a browser that has not drawn for a while puts its frame first.
  root?.host.getBoundingClientRect();
}

function layOutInTurn(rows: HTMLElement[]): void {
  rows.forEach((row, index) => (row.style.contentVisibility = index < ROWS_A_FRAME ? "" : "hidden"));

  // The timer runs once the coming frame has been drawn.
  const later = rows.slice(ROWS_A_FRAME);
  if (later.length) requestAnimationFrame(() => setTimeout(layOutInTurn, 0, later));
}
