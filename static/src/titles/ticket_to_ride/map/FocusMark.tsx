import type { ReadonlySignal } from "@preact/signals";
import { outline } from "./geometry/curve";
import type { Layout } from "./geometry/layout";

const AROUND_ROUTE = 11.5;
const AROUND_CITY = 17;

/** A ring around the focused piece. It lies over everything, so that no neighbour or highlight hides it. */
export function FocusMark({
  layout,
  marked,
}: {
  layout: Layout;
  marked: ReadonlySignal<string | undefined>;
}) {
  const route = layout.routes.find(({ id }) => id === marked.value);
  const city = layout.cities.find(({ id }) => id === marked.value);
  const d = route ? outline(route.span, AROUND_ROUTE) : city && outline([city], AROUND_CITY);
  if (!d) return null;
  return (
    <g class="map-focus">
      <path class="map-focus-edge" d={d} />
      <path d={d} />
    </g>
  );
}
