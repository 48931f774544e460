import { computed } from "@preact/signals";
import { t } from "./messages";
import type { TableModel } from "./model";

/** What stands on the board and what can be picked, for the map and for the list that stands in for it. */
export class Pieces {
  readonly routeHolders = this.holders("routes");
  readonly stationHolders = this.holders("stations");

  readonly claimable = computed(() => {
    const { claims, draft, events } = this.table;
    const { color } = draft.current.value;
    if (!color) return new Set(events.targets.value ?? claims.value.keys());
    return new Set(
      [...claims.value].filter(([, ways]) => ways.some((cards) => cards[color])).map(([route]) => route),
    );
  });

  constructor(private readonly table: TableModel) {}

  routeName(id: string): string {
    const entry = this.table.boardIndex.route(id);
    const route = t("map.route", { bridge: false, ...entry, color: t(`color.${entry.color}`) });
    if (this.table.events.closed.value.has(id)) return t("map.route_closed", { route });
    const owner = this.routeHolders.value.get(id)?.name;
    return owner ? t("map.route_held", { route, owner }) : route;
  }

  cityName(id: string): string {
    const [city, owner] = [this.table.boardIndex.city(id), this.stationHolders.value.get(id)?.name];
    return owner ? t("map.city_station", { city, owner }) : city;
  }

  private holders(kind: "routes" | "stations") {
    // As text first, so that a move which builds nothing goes no further than this.
    const built = computed(() => JSON.stringify(this.table.view.value.players.map((player) => player[kind])));
    return computed(() => {
      const bySeat: string[][] = JSON.parse(built.value);
      return new Map(bySeat.flatMap((ids, seat) => ids.map((id) => [id, this.table.seat(seat)] as const)));
    });
  }
}
