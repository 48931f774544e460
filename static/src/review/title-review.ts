/** What a title adds to the review: the default export of what it has `lazyReview` import. */
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Reason, Schemas } from "../api/types";
import type { BaseTableModel } from "../table/model";
import type { Point } from "../table/plane";

/** A move on the map, in the map's units. */
export interface Sketch {
  /** What must be in view. There are none for a move that is not made on the map. */
  points: readonly Point[];
  /** SVG paths: round what the move is made on, and along the way that it goes. */
  ring?: string;
  line?: string;
  /** An SVG path round what the line must not cover, such as a city's name. */
  spared?: string;
  /** SVG of what the move puts there. */
  picture?: ComponentChildren;
}

/** Each function is given the table as it stood before the move, and the move's steps in order. */
export interface TitleReview<Table = BaseTableModel, Step = { type: string }> {
  /** Screen pixels to a map unit, at which a move is easy to make out. */
  closeUp: number;
  words(table: Table, steps: readonly Step[], other: readonly Step[]): ComponentChildren;
  /** A small picture beside the words. */
  icon?(table: Table, steps: readonly Step[]): ComponentChildren;
  sketch(table: Table, steps: readonly Step[], other: readonly Step[]): Sketch;
  /** Goes under the map, for moves that are made beside it. */
  Inset?(moves: Record<"played" | "better", readonly Step[]>): ComponentChildren;
  /** Without it, a reason is the message `advice.<code>`. */
  reason?(table: Table, reason: Reason): ComponentChildren;
  Story?: FunctionComponent<{ lines: readonly Schemas["StoryLine"][] }>;
}

/** For a title that has none: a move is named by its actions, as the API spells them. */
export const PLAIN: TitleReview = {
  closeUp: 0,
  words: (_, steps) => steps.map((step) => Object.values(step).join(" ").replaceAll("_", " ")).join("; "),
  sketch: () => ({ points: [] }),
};

/** A move of several steps is sent as one action, or as several. */
export function stepsOf(actions: readonly object[]): { type: string }[] {
  return (actions as { type: string; steps?: { type: string }[] }[]).flatMap(
    (action) => action.steps ?? action,
  );
}
