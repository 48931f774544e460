import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { lazyPart } from "../../../game/lazy-part";
import { TakeBack } from "../../../game/parts/TableControls";
import { TableNotices } from "../../../game/parts/TableNotices";
import { dialog, handOnly, hint } from "../../../game/screen";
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
  useEffect(() => table.run(), [table]);
  const result = useComputed(() => table.view.value.result).value;
  const { past, live, id } = table.session;
  const seated = table.view.peek().you !== null && !past;
  const mapless = useComputed(() => seated && handOnly.value === id).value && !result;
  const ordering = useComputed(() => dialog.value === "orders").value;
  const hinted = useComputed(() => hint.value !== null).value;
  const lastRound = useComputed(() => table.view.value.final_turns !== null).value;
  useEffect(() => {
    // Ahead of time, so that the scoring starts at once. A failure is told of when it is needed.
    if (lastRound) loadScoring().catch(() => {});
  }, [lastRound]);
  const eventCards = table.events.view.peek() !== null;
  const prompt = useComputed(() => table.view.value.prompt ?? "");
  return (
    <div
      class="table railway"
      data-finished={result !== null}
      data-past={past}
      data-event-cards={eventCards}
      data-version={table.session.version}
      data-prompt={prompt}
      data-connection={table.session.connection}
    >
      <TopBar />
      <main>
        <div class="stage">
          <div class="banners">
            {!past && <TableNotices session={live} />}
            {hinted && <Hint />}
            <LastRound />
            <FirstTurnTip />
          </div>
          {mapless ? <Moves /> : <TableMap />}
          {seated && <TakeBack session={live} />}
        </div>
        <div class="side">
          {result ? (
            <FinalScoring result={result} brief={aside !== undefined} />
          ) : (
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
          )}
          <RailwayLog />
        </div>
        <RailwayAnnouncer />
      </main>
      <Flights />
      {ordering && <StandingOrders />}
    </div>
  );
}
