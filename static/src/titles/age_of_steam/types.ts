import type { Logged, TableEvent } from "../../api/types";
import type { Feed } from "../../game/feed";
import type { components } from "./schema";

/** The title's types from the OpenAPI schema. */
export type TitleSchemas = components["schemas"];

export type AnyEvent = TitleSchemas["Event"] | TableEvent;

export type Board = TitleSchemas["BoardFile"];
export type View = TitleSchemas["View"];
export type Phase = View["phase"];
export type PlayerView = TitleSchemas["PlayerView"];
export type CityView = TitleSchemas["CityView"];
export type Color = CityView["column"][number];
export type SpecialAction = TitleSchemas["Choose"]["action"];
export type Advice = TitleSchemas["Advice"];
export type Ledger = TitleSchemas["Ledger"];
export type Result = TitleSchemas["Result"];
export type Action = TitleSchemas["Action"];
export type Step = TitleSchemas["CompactAction"];
export type GameEvent = Logged<AnyEvent>;
export type SunFeed = Feed<View, AnyEvent, Step>;
