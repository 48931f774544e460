import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { list, titleMessages, tOr } from "../../../i18n";
import { HintNotice } from "../../../table/HintNotice";
import type { CardColor } from "../colors";
import hints from "../locales/hints/en.json";
import map from "../locales/map/en.json";
import { type TableModel, useTable } from "../model";
import { ChipCounts } from "../table/Chips";

const t = titleMessages("ticket_to_ride", { hints, map });

/** The hint's reason. Its move is marked where it would be made. */
export function Hint() {
  const table = useTable();
  const given = table.aids.hint.value;
  useEffect(() => {
    if (given?.action.type === "keep_tickets") table.draft.set({ keep: given.action.tickets });
  }, [given]);
  const cards = given && "cards" in given.action && given.action.cards;
  return (
    <div role="alert">
      {given && (
        <HintNotice feed={table.session} action={given.action}>
          {reason(table, given.reason)} {cards && <ChipCounts cards={cards} />}
        </HintNotice>
      )}
    </div>
  );
}

export function reason(table: TableModel, { code, detail, params }: Schemas["Reason"]): string {
  const { boardIndex, events } = table;
  const { route, ticket, city, card } = params as Record<string, string | undefined>;
  const { tickets, color } = params as { tickets?: string[]; color?: CardColor };
  return tOr(`advice.${code}`, detail, {
    ...params,
    name: typeof params.seat === "number" && table.seat(params.seat).name,
    route: route && boardIndex.route(route).name,
    ticket: ticket && boardIndex.ticket(ticket).name,
    tickets: tickets && list(tickets.map((id) => boardIndex.ticket(id).name)),
    city: city && boardIndex.city(city),
    color: color && t(`color.${color}`),
    card: card && events.card(card).title,
  });
}
