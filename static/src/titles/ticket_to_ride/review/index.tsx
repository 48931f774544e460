import type { ComponentChildren } from "preact";
import { list } from "../../../i18n";
import type { TitleReview } from "../../../review/title-review";
import { reason } from "../aids/Hint";
import type { TableModel } from "../model";
import { ChipCounts, ChipRow } from "../table/Chips";
import type { TitleSchemas } from "../types";
import { Draws } from "./Draws";
import { rich, t } from "./messages";
import { Story } from "./Story";
import { sketch } from "./sketch";

type Action = TitleSchemas["Action"];

function sentence(table: TableModel, action: Action): ComponentChildren {
  const { boardIndex, events, view } = table;
  const cards = "cards" in action && action.cards && <ChipCounts cards={action.cards} />;
  const route = "route" in action && action.route && boardIndex.route(action.route).name;
  switch (action.type) {
    case "keep_tickets": {
      const tickets = list(action.tickets.map((id) => boardIndex.ticket(id).name));
      return t("review.move.keep_tickets", { tickets, count: action.tickets.length });
    }
    case "draw_card": {
      const color = view.value.display[action.slot ?? -1];
      if (!color) return t("review.move.draw_blind");
      return rich("review.move.draw_card", {
        color: t(`color.${color}`),
        card: <ChipRow colors={[color]} />,
      });
    }
    case "claim_route": {
      const played = (action.events ?? []).map((id) => events.card(id).title);
      return rich("review.move.claim_route", { route, cards, count: played.length, events: list(played) });
    }
    case "build_station":
      return rich("review.move.build_station", { city: boardIndex.city(action.city), cards });
    case "play_event":
    case "discard_event": {
      const player = "player" in action && action.player !== undefined && table.seat(action.player).name;
      const target = route || player;
      return t(`review.move.${action.type}`, {
        card: events.card(action.card).title,
        aimed: Boolean(target),
        target,
      });
    }
    default:
      return rich(`review.move.${action.type}`, { cards });
  }
}

export default {
  closeUp: 0.62,
  words: (table, steps) => steps.map((step) => <>{sentence(table, step)} </>),
  sketch,
  reason,
  Inset: Draws,
  Story,
} satisfies TitleReview<TableModel, Action>;
