import type { Logged, Schemas } from "../../api/types";
import type { Feed } from "../../game/feed";

export type AnyEvent = Schemas["CarcassonneEvent" | "Resigned" | "TakenBack"];

export type View = Schemas["CarcassonneView"];
export type Advice = Schemas["CarcassonneAdvice"];
export type Result = Schemas["CarcassonneResult"];
export type Action = Schemas["CarcassonneAction"];
export type Choice = Schemas["CarcassonneCompactAction"];
export type Kind = Schemas["TileEntry"];
export type Laid = Schemas["LaidTile"];
export type Score = Schemas["FeatureScore"];
export type Worth = Schemas["FeatureAdvice" | "SpotAdvice"];
export type Spot = Schemas["SpotAdvice"]["spot"];
export type GameEvent = Logged<AnyEvent>;
export type TileFeed = Feed<View, AnyEvent, Choice>;
