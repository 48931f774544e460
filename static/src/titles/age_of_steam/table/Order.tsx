import { CheckIcon } from "../../../art/icons";
import { imageLabel } from "../../../table/Player";
import { SeatBadge } from "../../../ui/SeatBadge";
import { t } from "../messages";
import { useTable } from "../model";
import type { View } from "../types";
import { ActionIcon } from "./icons";

/** The order of play with each player's action, or the auction for it with its bids and places. */
export function Order() {
  const table = useTable();
  const view = table.view.value;
  const { order, queue, placed } = view;
  const auction = view.phase === "auction";
  const seats = auction ? [...order.filter((seat) => queue.includes(seat)), ...placed] : order;
  const heading = t(auction ? "order.auction" : "order.heading");
  return (
    <section class="sun-order" aria-label={heading}>
      <h2 class="side-heading">{heading}</h2>
      <ol>
        {seats.map((seat, index) => (
          <li key={seat} aria-current={seat === queue[0]} {...table.pointing({ seat })}>
            <span class="order-place">
              {!(auction && queue.includes(seat)) && t("score.rank", { rank: index + 1 })}
            </span>
            <SeatBadge color={table.seat(seat).color} />
            <bdi>{table.seat(seat).name}</bdi>
            <span class="order-note">{noteOn(view, seat)}</span>
            {!auction && !queue.includes(seat) && (
              <span {...imageLabel(t("order.done"))}>
                <CheckIcon />
              </span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function noteOn(view: View, seat: number) {
  const { action, action_used, bid, cash } = view.players[seat] as View["players"][number];
  const waits = view.may_wait === seat;
  if (view.placed.includes(seat)) return t("order.dropped");
  if (view.phase === "auction") {
    const leads = bid > 0 && view.players.every((other) => other.bid <= bid);
    return leads ? <b>{t("order.leads", { bid, cash })}</b> : t("order.bid", { bid, cash, waits });
  }
  if (!action) return waits && t("order.may_wait");
  const name = t(`action.${action}`);
  return (
    <>
      <ActionIcon action={action} /> {action_used ? t("order.used", { action: name }) : name}
    </>
  );
}
