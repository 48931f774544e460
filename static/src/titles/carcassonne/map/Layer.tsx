import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Point } from "../../../table/plane";
import { HALF } from "../art/plan";
import { areaOf, centreOf } from "../land";
import { useTable } from "../model";

/** A drawing as large as the map. The sheet is 100 units across, so units are percentages of it. */
export function Layer({ name, children }: { name: string; children: ComponentChildren }) {
  const { land } = useTable();
  const tileSet = useComputed(() => {
    const { left, top, right, bottom } = areaOf(land.value.tiles, 1.5);
    return `${left} ${top} ${right - left} ${bottom - top}`;
  }).value;
  const [x, y, width, height] = tileSet.split(" ").map(Number) as [number, number, number, number];
  return (
    <svg
      class={name}
      viewBox={tileSet}
      style={{ ...over({ x, y }), width: `${width}%`, height: `${height}%` }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** The style that puts an element of the sheet at a point of the map. */
export function over({ x, y }: Point) {
  return { left: `${x + HALF}%`, top: `${y + HALF}%` };
}

export function at({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

export function on(square: Point): string {
  return at(centreOf(square));
}
