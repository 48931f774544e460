import { useComputed } from "@preact/signals";
import type { Tune } from "../../../shell/sounds";
import { Announcer } from "../../../table/Announcer";
import { useTable } from "../model";
import { logLines } from "../table/log-lines";
import { sentence } from "../table/log-sentence";
import type { GameEvent } from "../types";

const SOUNDS: Partial<Record<GameEvent["type"], Tune>> = {
  card_taken: "card",
  card_drawn: "card",
  event_played: "card",
  route_claimed: "claim",
  station_built: "claim",
  last_round: "warning",
  game_ended: "success",
};

export function RailwayAnnouncer() {
  const table = useTable();
  const yourTurn = useComputed(() => {
    const { turn, you, phase } = table.view.value;
    return turn === you && phase !== "opening_tickets" && phase !== "finished";
  });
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
