import { useLayoutEffect } from "preact/hooks";

/**
 * For a component that may grow above the control that is in use. The page scrolls to keep that control where it was, which browsers
 * do not do at the very top of a page.
 */
export function useHoldStill(controls: string): void {
  const used = document.activeElement?.closest(controls) ? document.activeElement : null;
  const before = used?.getBoundingClientRect();
  useLayoutEffect(() => {
    if (!used?.isConnected || before === undefined || before.bottom <= 0 || before.top >= innerHeight) return;
    const moved = used.getBoundingClientRect().top - before.top;
    if (Math.abs(moved) >= 1) scrollBy(0, moved);
  });
}
