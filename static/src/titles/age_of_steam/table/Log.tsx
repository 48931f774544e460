import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { list } from "../../../i18n";
import type { Tune } from "../../../shell/sounds";
import { Announcer } from "../../../table/Announcer";
import { Log, LogLine, type When } from "../../../table/Log";
import { pure } from "../../../ui/pure";
import { CubeIcon } from "../art/Cube";
import { rich, t } from "../messages";
import { type TableModel, useTable } from "../model";
import type { Color, GameEvent, View } from "../types";
import { cityThen, type Line, logLines } from "./log-lines";

const SOUNDS: Partial<Record<GameEvent["type"], Tune>> = {
  shares_issued: "card",
  bid_made: "card",
  action_chosen: "card",
  route_built: "claim",
  restationed: "tile",
  train_improved: "tile",
  delivered: "points",
  game_ended: "success",
};

export function SunLog() {
  const { session } = useTable();
  const lines = logLines(session.log.all.value, session.log.undone.value);
  return <Log feed={session} lines={lines.reverse()} row={Row} />;
}

export function SunAnnouncer() {
  const table = useTable();
  const yourTurn = useComputed(() => table.awaited());
  return (
    <Announcer
      feed={table.session}
      lines={logLines}
      sentence={(line) => sentence(table, line)}
      sounds={SOUNDS}
      yourTurn={yourTurn}
    />
  );
}

const Row = pure(
  ({ line, when }: { line: Line; when?: When }) => {
    const table = useTable();
    const hexes = hexesOf(table, line);
    return (
      <LogLine
        line={line}
        when={when}
        color={line.seat === null ? undefined : table.seat(line.seat).color}
        pointing={hexes && table.pointing({ hexes })}
      >
        {sentence(table, line)}
      </LogLine>
    );
  },
  (before, after) => before.line.undone === after.line.undone && before.when === after.when,
);

const citiesNow = (table: TableModel) => (table.session.live.view.peek() as View).cities;

function hexesOf(table: TableModel, line: Line): number[][] | null {
  if (line.type === "route_built") return line.hexes;
  if (line.type === "delivered") return pathOf(table, line.stops, line.edges);
  if (line.type === "restationed") return [line.left, line.hex];
  if (line.type !== "restocked") return null;
  return citiesNow(table).flatMap(({ name, hex }) => (name === line.city ? [hex] : []));
}

/** Of a link that a town has since cut, only its stops are known. */
function pathOf(table: TableModel, stops: number[][], edges: number[]): number[][] {
  const between = edges.flatMap((edge, index) => {
    const link = table.network.peek().follow(stops[index] as number[], [edge]);
    return `${link.at(-1)}` === `${stops[index + 1]}` ? link.slice(1, -1) : [];
  });
  return [...stops, ...between.map((hex) => [...hex])];
}

function sentence(table: TableModel, line: Line): ComponentChildren {
  const name = line.seat !== null && <bdi class="log-name">{table.seat(line.seat).name}</bdi>;
  return rich(`told.${line.type}`, { reason: "", ...line, name, ...details(table, line) });
}

function details(table: TableModel, line: Line): object {
  const city = (hex: number[] = []) =>
    cityThen(hex, line.version, table.session.log.standing.peek(), citiesNow(table)) ?? "none";
  switch (line.type) {
    case "action_chosen":
      return { action: t(`action.${line.action}`) };
    case "route_built":
      return { towns: line.towns.length };
    case "restocked":
      return { count: line.cubes.length, cubes: cubes(line.cubes) };
    case "delivered": {
      const gains = line.income.flatMap((gain, seat) =>
        gain ? t("told.gain", { name: table.seat(seat).name, gain }) : [],
      );
      return {
        cubes: cubes(Object.entries(line.cubes).flatMap(([color, count]) => Array(count).fill(color))),
        from: city(line.stops[0]),
        to: city(line.stops.at(-1)),
        earners: gains.length,
        gains: <b>{list(gains)}</b>,
      };
    }
    default:
      return {};
  }
}

function cubes(colors: readonly Color[]) {
  return (
    <span>
      {colors.map((color, index) => (
        <CubeIcon key={index} color={color} />
      ))}
    </span>
  );
}
