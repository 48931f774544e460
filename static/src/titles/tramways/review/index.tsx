import type { ComponentChildren } from "preact";
import { type RichText, titleMessages } from "../../../i18n";
import type { TitleReview } from "../../../review/title-review";
import { type Cell, cornersAt, outline } from "../../../table/grid/grid";
import { GRID, railPath, type Tile, tripPath } from "../art/geometry";
import { InlineCard } from "../cards/Card";
import { iconName } from "../cards/Icon";
import { iconsOf } from "../cards/Payment";
import { HintReason } from "../decisions/HintReason";
import main from "../locales/en.json";
import review from "../locales/review/en.json";
import { ahead, type City, spacesOf } from "../map/city";
import type { TableModel } from "../model";
import { pictures } from "../table/sentences";
import { ofType } from "../turn/plan";
import type { Step } from "../types";

const t = titleMessages("tramways", { main, review });
const rich: RichText<typeof t> = t;

type Payment = Extract<Step, { type: "pay" }>;

/** With the steps that a program has made of this action in earlier moves. */
function whole({ view }: TableModel, steps: readonly Step[]): Step[] {
  return [...view.value.steps, ...steps];
}

function tripOf(city: City, steps: readonly Step[]): Tile[][] {
  const [ride] = ofType(steps, "ride");
  const links = ofType(steps, "go").map(({ link }) => link);
  return ride ? city.legs(ride.site, links) : [];
}

function cardsOf({ slots }: Payment): string[] {
  return [...new Set(slots.map(([card]) => card as string))];
}

/** In full, for two moves that differ in nothing else. */
function payment(table: TableModel, step: Payment): ComponentChildren {
  const cards = cardsOf(step).map((card) => (
    <>
      <InlineCard card={card} />{" "}
    </>
  ));
  const icons = pictures(iconsOf(table, step.slots));
  return rich("review.move.pay_with", { count: cards.length, cards: <>{cards}</>, icons });
}

function unpaid(steps: readonly Step[]): string {
  return JSON.stringify(steps.filter(({ type }) => type !== "pay"));
}

/** Nothing for a step that an earlier one's sentence covers. */
function sentence(table: TableModel, step: Step, steps: readonly Step[]): ComponentChildren {
  const city = table.turn.city.value;
  switch (step.type) {
    case "go":
    case "stop":
      return null;
    case "lay": {
      const tiles = ofType(steps, "lay");
      const { site, link } = city.origin(step);
      const [from, to] = [site ?? city.link(link)?.start, city.siteAt(ahead(tiles))?.name ?? "none"];
      return step === tiles[0] && t("review.move.lay", { count: tiles.length, from, to });
    }
    case "ride": {
      const last = tripOf(city, steps).at(-1);
      return t("review.move.ride", { ...step, to: (last && city.siteAt(ahead(last))?.name) ?? "none" });
    }
    case "upgrade_link":
      return t("review.move.upgrade_link", city.link(step.link));
    case "construct":
    case "visit":
      return t(`review.move.${step.type}`, { ...step, building: iconName(step.building) });
    case "pick":
    case "discard":
    case "play":
      return rich(`review.move.${step.type}`, { card: <InlineCard card={step.card} /> });
    case "pay":
      return t("review.move.pay", { count: cardsOf(step).length });
    case "place":
      return step.site && t("review.move.place", step);
    case "done":
      return steps.length === 1 && t("review.move.done");
    default:
      return t(`review.move.${step.type}`, step);
  }
}

function placesOf(city: City, step: Step): Cell[] {
  if (step.type === "place" && step.space) return [step.space];
  return "site" in step && step.site ? city.site(step.site).spaces : [];
}

export default {
  closeUp: 0.34,
  reason: (_, reason) => <HintReason reason={reason} />,

  words(table, made, other) {
    const [steps, alike] = [whole(table, made), unpaid(made) === unpaid(other)];
    return steps.map((step) => (
      <>{alike && step.type === "pay" ? payment(table, step) : sentence(table, step, steps)} </>
    ));
  },

  sketch(table, made) {
    const [city, steps] = [table.turn.city.value, whole(table, made)];
    const trip = tripOf(city, steps);
    const upgraded = ofType(steps, "upgrade_link").flatMap(({ link }) => city.link(link).tiles);
    const rails = [...ofType(steps, "lay"), ...upgraded];
    const places = steps.flatMap((step) => placesOf(city, step));
    const spaces = [...places, ...spacesOf([...rails, ...trip.flat()])];
    return {
      line: tripPath(trip) + railPath(rails),
      ring: outline(GRID, places),
      points: spaces.flatMap((space) => cornersAt(GRID, space)),
    };
  },
} satisfies TitleReview<TableModel, Step>;
