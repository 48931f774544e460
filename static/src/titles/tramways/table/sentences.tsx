import type { ComponentChildren } from "preact";
import { list } from "../../../i18n";
import { InlineCard, penaltyName } from "../cards/Card";
import { figureChanged } from "../cards/Changes";
import { Icon, iconName } from "../cards/Icon";
import { iconsOf } from "../cards/Payment";
import { rich, t } from "../messages";
import type { TableModel } from "../model";
import type { TitleSchemas } from "../types";
import type { Told } from "./log-lines";

/** An event in words. One that is a `detail` follows a sentence that has named the player. */
export function sentence(table: TableModel, event: Told, detail = false): ComponentChildren {
  const name = event.seat !== null && <bdi class="log-name">{table.seat(event.seat).name}</bdi>;
  return rich(`told.${event.type}`, { reason: "", ...event, name, detail, ...values(table, event) });
}

const cardsOf = (cards: readonly string[]) => (
  <span>
    {cards.map((card) => (
      <InlineCard key={card} card={card} />
    ))}
  </span>
);

export const pictures = (icons: readonly string[]) => (
  <span class="tram-icons">
    {icons.map((icon, index) => (
      <Icon key={index} icon={icon} />
    ))}
  </span>
);

function values(table: TableModel, event: Told): object {
  switch (event.type) {
    case "dealt":
    case "round_began":
      return { count: event.cards.length, cards: cardsOf(event.cards) };
    case "decks_set_out":
      return { market: cardsOf(event.market), schedule: pictures(event.schedule) };
    case "paid":
      return {
        icons: pictures(iconsOf(table, event.slots)),
        count: new Set(event.slots.map(([card]) => card)).size,
      };
    case "picked":
    case "discarded":
    case "market_refilled":
      return { card: <InlineCard card={event.card} /> };
    case "penalised":
      return { penalty: penaltyName(table, event.penalty) };
    case "rails_built":
      return { count: event.spaces.length, end: event.end ?? "none" };
    case "link_upgraded":
      return endsOf(table, event.link);
    case "constructed":
      return { building: iconName(event.building) };
    case "moved":
      return trip(table, event);
    case "gained": {
      const figures = (["cash", "hp", "workers", "stress"] as const).filter((figure) => event[figure]);
      return { gains: list(figures.map((figure) => figureChanged(figure, event[figure] as number))) };
    }
    case "drew":
      return { seen: Boolean(event.cards), cards: cardsOf(event.cards ?? []) };
    case "passengers_arrived":
      return { building: iconName(event.building), count: event.sites.length, sites: list(event.sites) };
    default:
      return {};
  }
}

/** By the game as it is now, since the history's log also has lines that are yet to come. */
function endsOf(table: TableModel, link: number) {
  const { start, end } = (table.session.live.view.peek() as TitleSchemas["View"]).links[link] ?? {};
  return { start: start ?? "none", end };
}

function trip(table: TableModel, moved: TitleSchemas["Moved"]) {
  const earnings = moved.hp.flatMap((hp, seat) =>
    hp ? t("told.earning", { name: table.seat(seat).name, hp, fares: moved.fares[seat] }) : [],
  );
  return {
    from: moved.sites[0],
    to: moved.sites.at(-1),
    visit: moved.visit ? iconName(moved.visit) : "none",
    earnings: list(earnings),
  };
}
