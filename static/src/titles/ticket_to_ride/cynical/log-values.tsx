import { list } from "../../../i18n";
import type { TableModel } from "../model";
import type { Line } from "../table/log-lines";

/** The values that the log's sentences about event cards need. `known` is false if the viewer saw no card. */
export function eventCardValues(
  { events, boardIndex, game }: TableModel,
  line: Line,
): Record<string, unknown> {
  const named = (...ids: (string | undefined)[]) => {
    const cards = ids.flatMap((id) => (id ? [events.card(id)] : []));
    const titles = <i>{list(cards.map(({ title }) => title))}</i>;
    return { known: cards.length > 0, titles };
  };
  const player = (seat: number) => <bdi>{game.value.seats[seat]?.name}</bdi>;
  switch (line.type) {
    case "events_drawn":
      return named(...(line.cards ?? []));
    case "event_discarded":
      return named(line.card);
    case "event_stolen":
      return { ...named(line.card), target: player(line.victim) };
    case "event_cancelled":
      return { ...named(line.card), how: line.by ? "counter" : "lapse" };
    case "event_played": {
      if (line.counters) return { ...named(line.card), how: "counter", target: named(line.counters).titles };
      const target = line.route
        ? events.trackName(line.route, line.holder)
        : line.player !== null && player(line.player);
      return { ...named(line.card), how: target ? "aimed" : "plain", target };
    }
    case "tracks_closed":
    case "tracks_reopened":
      return { target: list([...new Set(line.routes.map((id) => boardIndex.route(id).name))]) };
    case "spare_track":
      return { helps: line.ticket !== undefined, ticket: line.ticket && boardIndex.ticket(line.ticket).name };
    case "ticket_given":
    case "ticket_shown":
      return { known: line.ticket !== undefined, target: line.ticket && boardIndex.ticket(line.ticket).name };
    default:
      return {};
  }
}
