import { boundsOf } from "../../../table/plane";
import type { Draft } from "./model/draft";

/** A draft's network, small. */
export function Thumbnail({ draft }: { draft: Draft }) {
  const { left, top, right, bottom } = boundsOf(
    draft.cities.length > 0 ? draft.cities : [{ x: 0, y: 0 }],
    60,
  );
  const places = new Map(draft.cities.map(({ id, x, y }) => [id, `${x} ${y}`]));
  const lines = new Map<string, string>();
  for (const { a, b, color } of draft.routes)
    if (places.has(a) && places.has(b))
      lines.set(color, `${lines.get(color) ?? ""}M${places.get(a)} ${places.get(b)}`);
  return (
    <svg class="browse-picture" viewBox={`${left} ${top} ${right - left} ${bottom - top}`} aria-hidden="true">
      {[...lines].map(([color, d]) => (
        <path key={color} d={d} style={{ stroke: `var(--card-${color})` }} />
      ))}
      <path class="browse-picture-cities" d={[...places.values()].map((place) => `M${place}h.1`).join("")} />
    </svg>
  );
}
