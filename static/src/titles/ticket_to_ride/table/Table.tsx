import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { lazyPart } from "../../../game/lazy-part";
import { dialog, handOnly, hint } from "../../../game/screen";
import { TableFrame } from "../../../table/TableFrame";
import { EventHand } from "../cynical/EventHand";
import { Stack } from "../cynical/Stack";
import { useTable } from "../model";
import { RailwayAnnouncer } from "../motion/Announcer";
import { Flights } from "../motion/Flights";
import { Decision } from "./Decision";
import { Hand } from "./Hand";
import { RailwayLog } from "./Log";
import { Market } from "./Market";
import { Players } from "./Players";
import { FirstTurnTip, LastRound, TopBar } from "./StatusBar";
import { TableMap } from "./TableMap";
import { Tickets } from "./Tickets";

const loadScoring = async () => (await import("../scoring/FinalScoring")).FinalScoring;
const FinalScoring = lazyPart(loadScoring);
const Moves = lazyPart(async () => (await import("./Moves")).Moves);
const OpenHands = lazyPart(async () => (await import("./OpenHands")).OpenHands);
const Hint = lazyPart(async () => (await import("../aids/Hint")).Hint);
const StandingOrders = lazyPart(async () => (await import("../cynical/StandingOrders")).StandingOrders);

export function Table({ aside }: { aside?: VNode }) {
  const table = useTable();
  const { past, id } = table.session;
  const seated = table.view.peek().you !== null && !past;
  const mapless = useComputed(() => seated && handOnly.value === id && !table.view.value.result).value;
  const ordering = useComputed(() => dialog.value === "orders").value;
  const hinted = useComputed(() => hint.value !== null).value;
  const lastRound = useComputed(() => table.view.value.final_turns !== null).value;
  useEffect(() => {
    // Preloaded, so that the scoring starts at once. A failure is reported when it is needed.
    if (lastRound) loadScoring().catch(() => {});
  }, [lastRound]);
  const eventCards = table.events.view.peek() !== null;
  return (
    <TableFrame
      model={table}
      class="railway"
      data={{ "data-event-cards": eventCards }}
      statusBar={<TopBar />}
      banners={
        <>
          {hinted && <Hint />}
          <LastRound />
          <FirstTurnTip />
        </>
      }
      board={mapless ? <Moves /> : <TableMap />}
      panels={
        <>
          <Players />
          <Decision />
          {eventCards && <Stack />}
          <Market />
          {seated && <Hand />}
          {eventCards && !past && <EventHand />}
          {seated && <Tickets />}
          {past && <OpenHands />}
          {aside && <div class="tickets">{aside}</div>}
        </>
      }
      scoring={(result) => <FinalScoring result={result} brief={aside !== undefined} />}
      log={<RailwayLog />}
      announcer={<RailwayAnnouncer />}
      overlays={
        <>
          <Flights />
          {ordering && <StandingOrders />}
        </>
      }
    />
  );
}
