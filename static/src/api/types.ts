import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Player = Schemas["PlayerInfo"];
export type Game = Schemas["GameSummary"];
export type Seat = Schemas["SeatSummary"];
export type Preset = Schemas["PresetInfo"];
export type ServerFrame = Schemas["ServerFrame"];
export type ClientFrame = Schemas["ClientFrame"];
export type Reason = Schemas["Reason"];

/** What the views of all titles have in common. */
export type CommonView = Pick<Schemas["View"], "you" | "waiting_for" | "prompt" | "seed_hash"> & {
  result: object | null;
};
export type Logged<Event> = Event & { version: number };
