// Nobody scrolls a projector, so a panel that has too much to show is drawn smaller.

const ZOOM_PERCENT = { most: 100, least: 30, step: 5 };

function fits(panel: HTMLElement): boolean {
  const room = panel.offsetHeight;
  panel.style.alignSelf = "start";
  const needed = panel.offsetHeight;
  panel.style.alignSelf = "";
  return needed <= room;
}

/** It starts from the present size, since most changes leave that as it is. */
function fitPanel(panel: HTMLElement, isProjected: boolean): void {
  const { most, least, step } = ZOOM_PERCENT;
  const { style } = panel.querySelector<HTMLElement>("[data-shrinks]") ?? panel;
  let percent = (isProjected && parseInt(style.zoom)) || most;
  const fitsAt = (tried: number): boolean => {
    style.zoom = `${tried}%`;
    return !isProjected || fits(panel);
  };
  if (style !== panel.style) panel.style.zoom = "";
  while (percent < most && fitsAt(percent + step)) percent += step;
  while (!fitsAt(percent) && percent > least) percent -= step;
}

/** Keeps each child of the stage within its height. If one has a `data-shrinks` part, only that part gets smaller. */
export function fitPanels(stage: HTMLElement): () => void {
  const fit = (): void => {
    // On a phone the panels are stacked, and the page scrolls.
    const isProjected = getComputedStyle(stage).flexDirection === "row";
    for (const panel of stage.children) if (panel instanceof HTMLElement) fitPanel(panel, isProjected);
  };
  // A crowd's moves can arrive faster than frames are drawn.
  let frame = 0;
  const fitBeforeDrawing = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  };
  const [size, content] = [new ResizeObserver(fit), new MutationObserver(fitBeforeDrawing)];
  size.observe(stage);
  content.observe(stage, { subtree: true, childList: true, characterData: true });
  document.fonts.addEventListener("loadingdone", fit);
  return () => {
    cancelAnimationFrame(frame);
    size.disconnect();
    content.disconnect();
    document.fonts.removeEventListener("loadingdone", fit);
  };
}
