import type { Game, Schemas, Seat } from "../../api/types";
import { recall, remember } from "../../shell/storage";

type Reissued = Schemas["Reissued"];
/** `keptAt` is by this browser's clock, which may differ from the server's. */
type Kept = Reissued & { keptAt: number };

const keyOf = (game: Game, { seat }: Seat) => `seat-link:${game.id}:${seat}`;

/** The server keeps only a link's hash, so the browser that made it keeps the link. */
export function keepSeatLink(game: Game, seat: Seat, link: Reissued | null): void {
  remember(keyOf(game, seat), link && { ...link, keptAt: Date.now() });
}

/** With the wait that is left. Null once the link is used, cancelled or replaced. */
export function keptSeatLink(game: Game, seat: Seat): Reissued | null {
  const link = recall<Kept>(keyOf(game, seat));
  if (link?.opens_at !== seat.reissue_opens_at) return null;
  return { ...link, opens_in: Math.ceil(link.opens_in - (Date.now() - link.keptAt) / 1000) };
}
