import type { Logged, Schemas } from "../../api/types";
import type { Feed } from "../../game/feed";
import type { CardColor } from "./colors";
import type { BoardFile } from "./map/types";

export type View = Schemas["CynicalView" | "EuropeView"];
export type Advice = Schemas["CynicalAdvice" | "EuropeAdvice"];
export type CynicalView = Schemas["CynicalView"];
export type EventCard = Schemas["CardEntry"];
export type Result = Schemas["Result"];
export type Choice = Schemas["TicketToRideCompactAction"];
export type AnyEvent = Schemas["TicketToRideEvent" | "Resigned" | "TakenBack"];
export type GameEvent = Logged<AnyEvent>;
export type Cards = Partial<Record<CardColor, number>>;
export type Board = Schemas["BoardFile"] & BoardFile;
export type RailwaySession = Feed<View, AnyEvent, Choice>;
