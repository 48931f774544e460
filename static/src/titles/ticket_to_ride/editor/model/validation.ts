/** What is sent to the server to be checked, and how its faults are tied to the draft. */

import type { Schemas } from "../../../../api/types";
import type { TitleSchemas } from "../../types";
import { citiesOf, type Draft, entriesOf, type Part } from "./draft";

export type Fault = Schemas["BoardFault"];

export interface Finding {
  fault: Fault;
  part: Part | null;
}

/** All that a ticket's value depends on, so that moving a city or changing a colour asks nothing. */
export function networkOf({ cities, routes, tickets }: Draft): TitleSchemas["BoardFile"] {
  return {
    cities: cities.map(({ id }) => ({ id, name: id })),
    routes: routes.map(({ a, b, length }) => ({ a, b, length, color: "grey", tunnel: false, ferry: 0 })),
    tickets: tickets.map(({ a, b }) => ({ a, b, points: 1, long: false })),
  };
}

/** The faults of `checked`, each with its part of `now`. One whose part has gone goes too. */
export function findings(faults: readonly Fault[], checked: Draft, now: Draft): Finding[] {
  return faults.flatMap((fault): Finding[] => {
    const kind = (["city", "route", "ticket"] as const).find((name) => fault[name] !== undefined);
    if (!kind) return [{ fault, part: null }];
    const was: Part = { kind, index: fault[kind] as number };
    const entry = entriesOf(checked, kind)[was.index];
    const inPlace = entriesOf(checked, kind).length === entriesOf(now, kind).length;
    const index = inPlace || !entry ? was.index : entriesOf(now, kind).indexOf(entry);
    return index < 0 ? [] : [{ fault, part: { kind, index } }];
  });
}

export function placeOf(draft: Draft, { fault, part }: Finding): readonly string[] {
  return part ? citiesOf(draft, part) : fault.cities;
}
