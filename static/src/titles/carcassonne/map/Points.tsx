import { useSignal } from "@preact/signals";
import { signed } from "../../../i18n";
import { useLiveEvents } from "../../../table/useLiveEvents";
import { SeatBadge } from "../../../ui/SeatBadge";
import { useTable } from "../model";
import type { GameEvent } from "../types";
import { Glow } from "./Highlights";
import { Layer, over } from "./Layer";

const SHOWN_MS = 2_600;

interface Payment {
  key: string;
  segments: string[];
  /** The segment that the figure rises from. */
  from: string;
  seats: number[];
  points: number;
}

function paymentOf(event: GameEvent, index: number): Payment[] {
  const key = `${event.version}:${index}`;
  if (event.type === "feature_scored" && event.seat !== null) {
    const { segments, meeples, owners, points } = event;
    return [{ key, segments, from: Object.keys(meeples)[0] as string, seats: owners, points }];
  }
  if (event.type !== "quarantine_ended" || event.payers.length === 0) return [];
  const { segments, payers, penalty } = event;
  return [{ key, segments, from: segments[0] as string, seats: payers, points: -penalty }];
}

/** Points as they are scored, rising from the feature that paid them. */
export function Points() {
  const table = useTable();
  const shown = useSignal<Payment[]>([]);
  useLiveEvents(table.session.log, (events, later) => {
    const fresh = events.flatMap(paymentOf);
    if (fresh.length === 0) return;
    shown.value = [...(table.session.past ? [] : shown.peek()), ...fresh];
    later(SHOWN_MS, () => {
      shown.value = shown.peek().filter((payment) => !fresh.includes(payment));
    });
  });
  if (shown.value.length === 0) return null;
  return (
    <>
      <Layer name="land-scored">
        {shown.value.map(({ key, segments }) => (
          <Glow key={key} segments={segments} mood="scored" />
        ))}
      </Layer>
      {shown.value.map(({ key, from, seats, points }) =>
        table.land.value.pieces([from]).map(({ anchor }) => (
          <span key={key} class="points" style={over(anchor)} data-lost={points < 0} aria-hidden="true">
            {seats.map((seat) => (
              <SeatBadge key={seat} color={table.seat(seat).color} />
            ))}
            {signed(points)}
          </span>
        )),
      )}
    </>
  );
}
