// Finding text that cannot be read.

/** Runs in the page: each text that is drawn under 12 px, is cut off, or lies beside the screen. */
export function illegibleTexts() {
  const faults = new Set();
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const range = new Range();
    range.selectNode(walker.currentNode);
    const [words, holder] = [range.toString().trim(), walker.currentNode.parentElement];
    // A sheet to print and a small picture of a board are pictures, and are not there to be read.
    if (!words || !holder?.checkVisibility({ visibilityProperty: true }) || holder.closest(".paper, .board:not([data-board])")) continue;
    const fault = faultOf(holder, range.getBoundingClientRect());
    if (fault) faults.add(`${fault}: “${words.slice(0, 30)}” in .${holder.closest("[class]")?.classList}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  const hidden = (document.querySelector(".play > .tools")?.getBoundingClientRect().bottom ?? 0) + scrollY - innerHeight;
  if (hidden > 1) faults.add(`the tools end ${Math.round(hidden)} px below the screen`);
  return [...faults];

  /** @param {Element} holder @param {DOMRect} text */
  function faultOf(holder, text) {
    const drawing = holder instanceof SVGGraphicsElement ? holder.getScreenCTM() : null;
    const size = parseFloat(getComputedStyle(holder).fontSize) * (drawing ? Math.hypot(drawing.c, drawing.d) : 1);
    // Glyphs fill about the middle of a line.
    const slack = Math.min(text.height, size * 1.4) / 4;
    let [scrollsAcross, scrollsDown, isCut] = [false, false, false];
    for (let box = /** @type {Element | null} */ (holder); box; box = box.parentElement) {
      const [style, edge] = [getComputedStyle(box), box.getBoundingClientRect()];
      const isForScreenReaders = style.clipPath === "inset(50%)" || size === 0;
      if (isForScreenReaders) return "";
      scrollsAcross ||= style.overflowX === "auto" && style.overflowY !== "auto";
      scrollsDown ||= style.overflowY === "auto";
      const isContained = /content|paint|strict/.test(style.contain);
      if (!scrollsAcross && (isContained || style.overflowX !== "visible")) {
        isCut ||= text.left < edge.left - 0.5 || text.right > edge.right + 0.5;
        isCut ||= style.textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth;
      }
      if (!scrollsDown && (isContained || style.overflowY !== "visible")) {
        isCut ||= text.top + slack < edge.top || text.bottom - slack > edge.bottom;
      }
      if (!drawing && box.matches("button, .plain, .primary, .player, .card-seat, .marbles, th")) {
        isCut ||= text.left < edge.left - 0.5 || text.right > edge.right + 0.5 || text.bottom - slack > edge.bottom;
      }
    }
    if (size < 11.95) return `${size.toFixed(1)} px`;
    if (!scrollsAcross && (text.left < -0.5 || text.right > innerWidth + 0.5)) return "off the screen";
    return isCut ? "cut off" : "";
  }
}
