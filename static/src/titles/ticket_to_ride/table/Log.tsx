import { useComputed } from "@preact/signals";
import { Log, LogLine, type When } from "../../../table/Log";
import { pure } from "../../../ui/pure";
import { SinceLastTurn } from "../aids/SinceLastTurn";
import { useTable } from "../model";
import type { Result } from "../types";
import { type Line, logLines } from "./log-lines";
import { sentence } from "./log-sentence";

export function RailwayLog() {
  const { session } = useTable();
  const result = useComputed(() => session.live.view.value?.result as Result | null).value;
  const lines = logLines(session.log.all.value, session.log.undone.value, result).reverse();
  return (
    <Log feed={session} lines={lines} row={Row}>
      <SinceLastTurn />
    </Log>
  );
}

/** Only a line of draws ever changes its text, and only by growing. */
function size(line: Line): number {
  return line.type === "draws" ? line.shown.length + line.blind.length : 0;
}

const Row = pure(
  ({ line, when }: { line: Line; when?: When }) => {
    const table = useTable();
    const routes = "routes" in line ? line.routes : "route" in line && line.route ? [line.route] : null;
    const target = routes ? { routes } : "city" in line ? { city: line.city } : null;
    const color = line.seat === null ? undefined : table.seat(line.seat).color;
    return (
      <LogLine line={line} when={when} color={color} pointing={target && table.pointing(target)}>
        {sentence(table, line)}
      </LogLine>
    );
  },
  (before, after) =>
    size(before.line) === size(after.line) &&
    before.line.undone === after.line.undone &&
    before.when === after.when,
);
