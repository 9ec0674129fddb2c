/** Makes an element the one that `--cqi`, a hundredth of its width, is measured on. Older browsers have no such unit. */
export function container(element: HTMLElement): (() => void) | undefined {
  if (CSS.supports("width", "1cqi")) return undefined;
  const observer = new ResizeObserver((entries) => {
    for (const { contentRect } of entries) element.style.setProperty("--cqi", `${contentRect.width / 100}px`);
  });
  observer.observe(element);
  return () => observer.disconnect();
}
