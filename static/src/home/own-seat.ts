import type { Game, Seat } from "../api/types";

/** The player's own seat. `your_seats` also holds those of the guests who share their device. */
export function ownSeat(game: Game): Seat | undefined {
  return game.seats.find(({ seat, guest }) => game.your_seats.includes(seat) && !guest);
}
