import { titleMessages } from "../../../i18n";
import type { TitleReview } from "../../../review/title-review";
import { type Cell, cornersAt, neighbours, outline } from "../../../table/grid/grid";
import { GRID, trackPath } from "../art/curves";
import { HintReason } from "../decisions/HintReason";
import main from "../locales/en.json";
import review from "../locales/review/en.json";
import { placeName } from "../map/describe";
import { cubesName } from "../map/messages";
import type { TableModel } from "../model";
import type { Action } from "../types";

const t = titleMessages("age_of_steam", { main, review });

/** The share of a city's hex that holds its letter. */
const LETTER = 0.65;

type Step = Exclude<Action, { type: "steps" }>;

/** The hexes of the route that these steps build. A program may have begun it in earlier moves. */
function routeOf({ view }: TableModel, steps: readonly Step[]): Cell[] {
  let hexes: Cell[] = [...(view.value.route?.hexes ?? [])];
  for (const step of steps) {
    const head = hexes.at(-1);
    if (step.type === "begin") hexes = [step.hex];
    else if (step.type === "lay" && head) hexes.push(neighbours(GRID, head)[step.edge] as Cell);
    else if (step.type === "back") hexes.pop();
  }
  return hexes;
}

function deliveryOf({ view, network }: TableModel, steps: readonly Step[]) {
  const begun = view.value.delivery;
  const load = steps.find((step) => step.type === "load") ?? begun;
  const edges = [...(begun?.edges ?? []), ...steps.flatMap((step) => (step.type === "go" ? step.edge : []))];
  return load && { cubes: load.cubes, links: edges.length, hexes: network.value.follow(load.hex, edges) };
}

function ends(table: TableModel, hexes: readonly Cell[]) {
  const name = (hex: Cell) => (table.network.value.city(hex)?.name ? placeName(table, hex) : "none");
  return { from: name(hexes[0] as Cell), to: name(hexes.at(-1) as Cell) };
}

function sentences(table: TableModel, steps: readonly Step[]): string[] {
  const [route, delivery] = [routeOf(table, steps), deliveryOf(table, steps)];
  const others = steps.flatMap((step) => {
    switch (step.type) {
      case "choose":
        return t("review.move.choose", { action: t(`action.${step.action}`) });
      case "begin":
      case "lay":
      case "finish":
      case "load":
      case "go":
      case "unload":
        return [];
      default:
        return t(`review.move.${step.type}`, { ...step, phase: table.view.value.phase });
    }
  });
  if (delivery) {
    const values = {
      ...ends(table, delivery.hexes),
      links: delivery.links,
      cubes: cubesName(delivery.cubes),
    };
    return [t("review.move.deliver", values), ...others];
  }
  const tiles = route.filter((hex) => !table.network.value.city(hex)).length;
  return route.length > 0 ? [t("review.move.build", { ...ends(table, route), tiles }), ...others] : others;
}

/** The cities that the steps move or restock, and where they move to. */
function placesOf({ view }: TableModel, steps: readonly Step[]): Cell[] {
  return steps.flatMap((step) => {
    if (step.type !== "restation" && step.type !== "restock") return [];
    const cities = view.value.cities.filter(({ name }) => name === step.city).map(({ hex }) => hex);
    return step.type === "restation" ? [...cities, step.hex] : cities;
  });
}

export default {
  closeUp: 0.4,
  words: (table, steps) => sentences(table, steps).join(" "),
  reason: (_, reason) => <HintReason reason={reason} />,

  sketch(table, steps) {
    const way = deliveryOf(table, steps)?.hexes ?? routeOf(table, steps);
    const places = [...placesOf(table, steps), ...way.slice(-1)];
    // Each once: a hex that was outlined twice would be covered again.
    const cities = new Map(way.filter((hex) => table.network.value.city(hex)).map((hex) => [`${hex}`, hex]));
    return {
      line: trackPath(way, table.network.value.isStop),
      ring: outline(GRID, places),
      spared: outline(GRID, [...cities.values()], LETTER),
      points: [...way, ...places].flatMap((hex) => cornersAt(GRID, hex)),
    };
  },
} satisfies TitleReview<TableModel, Step>;
