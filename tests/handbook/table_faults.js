/** What a reader could not see or understand in the web page's tables. */
async () => {
  document.body.getBoundingClientRect(); // layout asks for the fonts
  await document.fonts.ready;
  const screen = document.documentElement.clientWidth;
  const faults = document.documentElement.scrollWidth > screen ? [["scrolls", "the page"]] : [];
  const range = document.createRange();
  const isShown = (element) => element.getClientRects().length > 0;

  for (const cell of document.querySelectorAll("tbody :is(td, th)")) {
    if (!cell.textContent.trim()) continue;
    const fault = (kind) => faults.push([kind, cell.textContent]);
    const frame = cell.closest(".rp-table, .rp-chart").getBoundingClientRect();
    range.selectNodeContents(cell);
    const { left, right } = range.getBoundingClientRect();
    if (!isShown(cell)) fault("hidden");
    else if (left < Math.max(0, frame.left) - 1 || right > Math.min(screen, frame.right) + 1) fault("cut off");

    const heading = cell.closest("table").tHead.rows[0].cells[cell.cellIndex];
    const label = getComputedStyle(cell, ":before");
    const isLabelled = label.display !== "none" && label.content !== "none";
    if (heading.textContent.trim() && !isShown(heading) && !isLabelled) fault("unnamed");
  }
  return faults;
}
