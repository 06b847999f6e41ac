/**
 * Fit the page to what the on-screen keyboard leaves visible. Android does this itself, given the
 * viewport's `interactive-widget`. iOS lays the keyboard over the page.
 */
export function fitVisibleScreen() {
  const root = document.documentElement;
  const view = visualViewport;
  if (!view) return;

  const fit = () => {
    // Pinch zoom shrinks the visual viewport too, and must not re-flow the page.
    if (view.scale > 1.01) return;
    root.style.setProperty("--visible-height", `${view.height}px`);
    root.style.setProperty("--visible-top", `${view.offsetTop}px`);
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
  fit();
}

/** @param {HTMLElement} paper Its height is given to the stylesheet, which fits the type to it. */
export function reportRoom(paper) {
  const report = () => paper.style.setProperty("--room", `${paper.clientHeight}px`);
  new ResizeObserver(report).observe(paper);
  report();
}
