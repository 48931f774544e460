import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { CommonView, Logged } from "../api/types";
import type { Feed } from "../game/feed";
import { play, type Tune } from "../shell/sounds";
import { useLiveEvents } from "./useLiveEvents";

const KEPT = 8;

interface Props<Event extends { type: string }, Line> {
  feed: Feed<CommonView, Event>;
  lines(events: readonly Logged<Event>[]): Line[];
  sentence(line: Line): ComponentChildren;
  /** Of a move's events, the last that has a sound is played. */
  sounds: Partial<Record<Event["type"], Tune>>;
  yourTurn: ReadonlySignal<boolean>;
}

/** Announces each move: as text for a screen reader, and as a sound. */
export function Announcer<Event extends { type: string }, Line extends { key: string }>(
  props: Props<Event, Line>,
) {
  const { feed, sounds, yourTurn } = props;
  const lines = useSignal<Line[]>([]);
  useLiveEvents(feed.log, (events) => {
    // The history may come to the same move twice.
    const earlier = feed.past ? [] : lines.peek();
    lines.value = [...earlier, ...props.lines(events)].slice(-KEPT);
    const tune = events.map(({ type }) => sounds[type as Event["type"]]).findLast(Boolean);
    if (tune && !document.hidden) play(tune);
  });
  useSignalEffect(() => {
    if (yourTurn.value && !feed.past) play("turn");
  });
  return (
    <div class="visually-hidden announcer" aria-live="polite">
      {lines.value.map((line) => (
        <p key={line.key}>{props.sentence(line)}</p>
      ))}
    </div>
  );
}
