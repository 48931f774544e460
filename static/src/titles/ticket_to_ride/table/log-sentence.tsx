import type { ComponentChildren } from "preact";
import { eventCardValues } from "../cynical/log-values";
import { rich, t } from "../messages";
import type { TableModel } from "../model";
import { ChipCounts, ChipRow } from "./Chips";
import type { Line } from "./log-lines";

export function sentence(table: TableModel, line: Line): ComponentChildren {
  const name = line.seat !== null && <bdi class="log-name">{table.seat(line.seat).name}</bdi>;
  const route = "route" in line && line.route && table.boardIndex.route(line.route).name;
  switch (line.type) {
    case "draws": {
      const seen = line.blind.filter((card) => card !== null);
      const blind =
        seen.length > 0 ? <ChipRow colors={seen} /> : t("log.hidden_cards", { count: line.blind.length });
      const key =
        line.blind.length === 0 ? "log.took" : line.shown.length === 0 ? "log.drew" : "log.took_and_drew";
      return rich(key, { name, blind, shown: <ChipRow colors={line.shown} /> });
    }
    case "tunnel_revealed": {
      const cards = <ChipRow colors={line.revealed} />;
      return rich("log.tunnel_revealed", {
        name,
        route,
        cards,
        turned: line.revealed.length,
        extra: line.extra,
      });
    }
    case "route_claimed":
    case "claim_declared":
    case "bonus_scored":
      return rich(`log.${line.type}`, { ...line, name, route, cards: <ChipCounts cards={line.cards} /> });
    case "last_round":
      return rich(line.board_full ? "log.board_full" : "log.last_round", { name, trains: line.trains });
    case "station_built":
      return rich("log.station_built", {
        name,
        city: table.boardIndex.city(line.city),
        cards: <ChipCounts cards={line.cards} />,
      });
    default:
      return rich(`log.${line.type}`, { ...line, name, route, ...eventCardValues(table, line) });
  }
}
