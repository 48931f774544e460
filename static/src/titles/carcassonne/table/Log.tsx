import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { signed } from "../../../i18n";
import type { Tune } from "../../../shell/sounds";
import { Announcer } from "../../../table/Announcer";
import { Log, LogLine, type When } from "../../../table/Log";
import { pure } from "../../../ui/pure";
import { TileFace } from "../art/Tile";
import { names, placeName, rich, scoreName, squareName, t, tileName } from "../messages";
import { type Pointed, type TableModel, useTable } from "../model";
import type { GameEvent } from "../types";
import { type Line, logLines } from "./log-lines";

const SOUNDS: Partial<Record<GameEvent["type"], Tune>> = {
  tile_placed: "tile",
  thief_relocated: "tile",
  feature_scored: "points",
  road_quarantined: "warning",
  game_ended: "success",
};

/** A drawn tile is on show until it is laid, so only screen readers announce it. */
export function TileLog() {
  const { session } = useTable();
  const lines = logLines(session.log.all.value, session.log.undone.value).filter(
    ({ type }) => type !== "tile_drawn",
  );
  return <Log feed={session} lines={lines.reverse()} row={Row} />;
}

export function TileAnnouncer() {
  const table = useTable();
  const yourTurn = useComputed(() => table.awaited());
  return (
    <Announcer
      feed={table.session}
      lines={logLines}
      sentence={(line) => sentence(table, line, false)}
      sounds={SOUNDS}
      yourTurn={yourTurn}
    />
  );
}

const Row = pure(
  ({ line, when }: { line: Line; when?: When }) => {
    const table = useTable();
    const seat = line.type === "feature_scored" ? line.owners[0] : line.seat;
    const target = targetOf(line);
    return (
      <LogLine
        line={line}
        when={when}
        color={seat == null ? undefined : table.seat(seat).color}
        pointing={target && table.pointing(target)}
      >
        {sentence(table, line, true)}
      </LogLine>
    );
  },
  (before, after) => before.line.undone === after.line.undone && before.when === after.when,
);

function targetOf(line: Line): Pointed | null {
  if (line.type === "tile_placed") return { square: { x: line.x, y: line.y } };
  if ("segments" in line) return { segments: line.segments };
  return "segment" in line ? { segments: [line.segment] } : null;
}

function sentence(table: TableModel, line: Line, pictures: boolean): ComponentChildren {
  const name = line.seat !== null && <bdi class="log-name">{table.seat(line.seat).name}</bdi>;
  const square =
    "segment" in line ? placeName(table.land.peek(), line.segment) : "x" in line && squareName(line);
  const where = square && <span class="visually-hidden">{t("told.where", { square })}</span>;
  const kind = "tile" in line && table.kind(line.tile);
  const tile = kind && (
    <span class="log-tile">
      {pictures && <TileFace kind={kind} rotation={"rotation" in line ? line.rotation : 0} />}
      <span class="visually-hidden">{tileName(kind)}</span>
    </span>
  );
  const seats = whoIn(line);
  return rich(`told.${line.type}`, {
    meeple: "",
    reason: "",
    ...line,
    name,
    where,
    tile,
    count: seats.length,
    names: names(table, [...new Set(seats)]),
    ...(line.type === "feature_scored" && { feature: scoreName(line), points: <b>{signed(line.points)}</b> }),
    ...(line.type === "thief_relocated" && {
      own: line.owner === line.seat,
      owner: table.seat(line.owner).name,
    }),
  });
}

function whoIn(line: Line): readonly number[] {
  if (line.type === "thieves_removed") return Object.values(line.meeples);
  return "payers" in line ? line.payers : "owners" in line ? line.owners : [];
}
