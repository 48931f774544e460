import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { lazyPart } from "../../../game/lazy-part";
import { dialog, handOnly, hint } from "../../../game/screen";
import { compact } from "../../../table/dock/dock";
import { TableFrame } from "../../../table/TableFrame";
import { EventBadge, EventHand } from "../cynical/EventHand";
import { Stack } from "../cynical/Stack";
import { t } from "../messages";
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
import { Offer, Tickets, TicketsDone } from "./Tickets";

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
  const awaited = useComputed(() => table.awaited()).value;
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
      players={<Players />}
      decision={
        <>
          <Decision />
          {eventCards && <Stack />}
          {seated && compact.value && <Offer />}
        </>
      }
      panes={[
        {
          id: "cards",
          label: t("panes.cards"),
          calls: awaited,
          content: (
            <>
              <Market />
              {seated && <Hand />}
            </>
          ),
        },
        eventCards &&
          !past && {
            id: "events",
            label: t("events.deck"),
            badge: seated ? <EventBadge /> : undefined,
            content: <EventHand />,
          },
        seated && {
          id: "tickets",
          label: t("market.tickets_caption"),
          badge: <TicketsDone />,
          content: <Tickets />,
        },
        past && { id: "hands", label: t("panes.hands"), content: <OpenHands /> },
        aside !== undefined && {
          id: "aside",
          label: t("panes.join"),
          content: <div class="tickets">{aside}</div>,
        },
      ]}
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
