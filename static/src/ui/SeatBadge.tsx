import type { Seat } from "../api/types";
import { BotIcon } from "../art/icons";
import { t, tOr } from "../i18n";
import { SEAT_SYMBOLS, type SeatColor, seatInk } from "../seat-colors";
import { pure } from "./pure";

export const SeatBadge = pure(({ color }: { color: SeatColor }) => {
  return (
    <svg class="seat-badge" viewBox="-9 -9 18 18" aria-hidden="true">
      <circle r="8.4" fill={`var(--seat-${color})`} stroke="var(--paper)" stroke-width="1.2" />
      <path d={SEAT_SYMBOLS[color]} fill={seatInk(color)} />
    </svg>
  );
});

export const LEVELS = ["beginner", "easy", "medium", "hard"] as const;

export function botLevel(level: string): string {
  return tOr(`bot.${level}`, level);
}

/** Whether a person is at the table: a full dot or a hollow one. A bot always is. */
export function Presence({ seat, connected }: { seat: Seat; connected: readonly number[] }) {
  const here = connected.includes(seat.seat);
  const label = seat.bot
    ? t("seat.bot", { level: botLevel(seat.bot) })
    : t(here ? "seat.connected" : "seat.away");
  return (
    <span
      class={seat.bot ? "presence-bot" : "presence"}
      data-here={here}
      role="img"
      aria-label={label}
      title={label}
    >
      {seat.bot && <BotIcon />}
    </span>
  );
}
