import type { Sketch } from "../../../review/title-review";
import { distance, type Point } from "../../../table/plane";
import { withAdded } from "../map/geometry/added";
import { arc, outline, pathData, trace } from "../map/geometry/curve";
import { type Layout, layOut } from "../map/geometry/layout";
import type { TableModel } from "../model";
import { linksOf } from "../tickets";
import type { Board, TitleSchemas } from "../types";

type Action = TitleSchemas["Action"];

const AROUND_ROUTE = 15;
const AROUND_CITY = 20;

const layouts = new WeakMap<Board, Layout>();

function ticketsKept(steps: readonly Action[]): string[] {
  return steps.flatMap((step) => (step.type === "keep_tickets" ? step.tickets : []));
}

/** A ring round each route and station, and an arc for each ticket that the other move does not keep. */
export function sketch(table: TableModel, steps: readonly Action[], other: readonly Action[]): Sketch {
  const { board, boardIndex } = table;
  const printed = layouts.get(board) ?? layOut(board);
  layouts.set(board, printed);
  const routes = steps.flatMap((step) => ("route" in step && step.route) || []);
  const added = routes.filter((id) => !boardIndex.isPrinted(id));
  const layout = withAdded(board, printed, added);
  const city = (id: string) => layout.cities.find((each) => each.id === id) as Point;

  const spans = layout.routes.filter(({ id }) => routes.includes(id)).map(({ span }) => span);
  const links = ticketsKept(steps)
    .filter((id) => !ticketsKept(other).includes(id))
    .flatMap((id) => linksOf(boardIndex.ticket(id), board.cities))
    .map(([a, b]) => [city(a), city(b)] as const);
  const arcs = links.map(([a, b]) => {
    const curve = arc(a, b, 0.09 * distance(a, b));
    return trace(curve, AROUND_CITY, curve.length - AROUND_CITY);
  });
  const cities = [...links.flat(), ...steps.flatMap((step) => ("city" in step ? city(step.city) : []))];
  const rings = [
    ...spans.map((span) => outline(span, AROUND_ROUTE)),
    ...cities.map((point) => outline([point], AROUND_CITY)),
  ];
  const reach = (points: Point[], by: number) =>
    points.flatMap(({ x, y }) => [-by, by].map((down) => ({ x, y: y + down })));
  return {
    ring: rings.join(""),
    line: arcs.map(pathData).join(""),
    points: [...reach(spans.flat(), AROUND_ROUTE), ...reach(cities, AROUND_CITY)],
  };
}
