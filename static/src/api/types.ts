import type { components } from "./schema";

export type Schemas = components["schemas"];
export type Player = Schemas["PlayerInfo"];
export type Game = Schemas["GameSummary"];
export type Seat = Schemas["SeatSummary"];
export type Preset = Schemas["PresetInfo"];
export type ServerFrame = Schemas["ServerFrame"];
export type ClientFrame = Schemas["ClientFrame"];
export type Reason = Schemas["Reason"];

/** The events that a game of any title can have. */
export type TableEvent = Schemas["Resigned" | "TakenBack"];

/** What the views of all titles have in common. */
export interface CommonView {
  you: number | null;
  waiting_for: number[];
  prompt: string | null;
  seed_hash: string;
  result: object | null;
}

export type Logged<Event> = Event & { version: number };
