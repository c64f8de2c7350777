/** Scrolls only the element's own panel, where `scrollIntoView` would move the whole page too. */
export function centreInPanel(element: Element | null | undefined): void {
  const panel = element?.closest(".panel-body");
  if (!element || !panel) return;
  const [inner, outer] = [element.getBoundingClientRect(), panel.getBoundingClientRect()];
  const margin = (room: number, size: number) => Math.max(0, room - size) / 2;
  panel.scrollBy({
    top: inner.top - outer.top - margin(panel.clientHeight, inner.height),
    left: inner.left - outer.left - margin(panel.clientWidth, inner.width),
  });
}
