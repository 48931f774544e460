import { useEffect } from "preact/hooks";
import type { Logged } from "../api/types";
import type { EventLog } from "../game/log";

export type Listener<Event> = (
  events: readonly Logged<Event>[],
  later: (ms: number, then: () => void) => void,
) => void;

/** Calls back with each move's events as they happen: never for the past, nor for what a reload brings. */
export function useLiveEvents<Event>({ latest }: EventLog<Event>, listener: Listener<Event>): void {
  useEffect(() => {
    const past = latest.peek();
    const timers = new Set<ReturnType<typeof setTimeout>>();
    function later(ms: number, then: () => void) {
      const timer = setTimeout(() => {
        timers.delete(timer);
        then();
      }, ms);
      timers.add(timer);
    }
    const stop = latest.subscribe((events) => events !== past && listener(events, later));
    return () => {
      stop();
      timers.forEach(clearTimeout);
    };
  }, [latest]);
}
