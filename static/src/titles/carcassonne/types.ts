import type { Logged, TableEvent } from "../../api/types";
import type { Feed } from "../../game/feed";
import type { components } from "./schema";

/** The title's types from the OpenAPI schema. */
export type TitleSchemas = components["schemas"];

export type AnyEvent = TitleSchemas["Event"] | TableEvent;

export type View = TitleSchemas["View"];
export type Advice = TitleSchemas["Advice"];
export type Result = TitleSchemas["Result"];
export type Action = TitleSchemas["Action"];
export type Choice = TitleSchemas["CompactAction"];
export type Kind = TitleSchemas["TileEntry"];
export type Laid = TitleSchemas["LaidTile"];
export type Score = TitleSchemas["FeatureScore"];
export type Worth = TitleSchemas["FeatureAdvice" | "SpotAdvice"];
export type Spot = TitleSchemas["SpotAdvice"]["spot"];
export type GameEvent = Logged<AnyEvent>;
export type TileFeed = Feed<View, AnyEvent, Choice>;
