import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Bounds } from "../../../table/plane";
import { nameGrowth } from "./geometry/labels";

/** Keeps the cities' names legible as the map shrinks. The camera resizes the sheet once a zoom has ended. */
export function useNameGrowth(sheet: RefObject<HTMLElement | null>, { left, right }: Bounds): void {
  useLayoutEffect(() => {
    const element = sheet.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      element.style.setProperty("--name-growth", String(nameGrowth(element.offsetWidth / (right - left)))),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [left, right]);
}
