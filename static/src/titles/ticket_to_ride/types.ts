import type { Logged, TableEvent } from "../../api/types";
import type { Feed } from "../../game/feed";
import type { CardColor } from "./colors";
import type { BoardFile } from "./map/types";
import type { components } from "./schema";

/** The title's types from the OpenAPI schema. */
export type TitleSchemas = components["schemas"];

export type View = TitleSchemas["View"];
export type Advice = TitleSchemas["Advice"];
export type CynicalView = TitleSchemas["CynicalView"];
export type EventCard = TitleSchemas["CardEntry"];
export type Result = TitleSchemas["Result"];
export type Choice = TitleSchemas["CompactAction"];
export type AnyEvent = TitleSchemas["Event"] | TableEvent;
export type GameEvent = Logged<AnyEvent>;
export type Cards = Partial<Record<CardColor, number>>;
export type Board = TitleSchemas["BoardFile"] & BoardFile;
export type RailwaySession = Feed<View, AnyEvent, Choice>;
