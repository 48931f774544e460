import { titleMessages } from "../../../i18n";
import editor from "../locales/editor/en.json";
import map from "../locales/map/en.json";
import { cityOf, type Draft, type Ends, type Part, type Route } from "./model/draft";

export const t = titleMessages("ticket_to_ride", { editor, map });

export function pairName(draft: Draft, { a, b }: Ends): string {
  return t("map.pair", { a: cityOf(draft, a)?.name ?? a, b: cityOf(draft, b)?.name ?? b });
}

export function routeWords(name: string, route: Route): string {
  return t("map.route", {
    ...route,
    name,
    color: t(`color.${route.color}`),
    bridge: route.bridge ?? false,
  });
}

export function partName(draft: Draft, { kind, index }: Part): string {
  if (kind === "city") return draft.cities[index]?.name ?? "";
  const ends = (kind === "route" ? draft.routes : draft.tickets)[index];
  return ends ? pairName(draft, ends) : "";
}

export function sizeOf({ cities, routes, tickets }: Draft): string {
  return t("editor.size", { cities: cities.length, routes: routes.length, tickets: tickets.length });
}
