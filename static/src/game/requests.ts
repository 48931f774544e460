import { call } from "../api/http";
import type { Game, Player, Schemas } from "../api/types";

type Query = Record<string, string | number | boolean | null | undefined>;

/** Reads from a game. What is null or undefined stays out of the query. */
export function read<T>(id: string, part: string, query: Query = {}): Promise<T> {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
  return call("GET", `/games/${id}${part}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`);
}

const on = (wanted: boolean) => (wanted ? "PUT" : "DELETE");

/** What is done at a table, other than moves. The socket brings the outcome. */
export const requests = {
  pause: (id: string) => call("POST", `/games/${id}/pause`),
  resume: (id: string) => call("POST", `/games/${id}/resume`),
  abandon: (id: string) => call("POST", `/games/${id}/abandon`),
  playOn: (id: string) => call("DELETE", `/games/${id}/abandon`),
  claimWin: (id: string) => call("POST", `/games/${id}/claim-win`),
  takeDevice: (id: string, seat: number) => call("POST", `/games/${id}/seats/${seat}/take-device`),
  handOver: (id: string, seat: number) => call("PUT", `/games/${id}/host`, { seat }),
  pace: (id: string, fast_bots: boolean) => call("PUT", `/games/${id}/pace`, { fast_bots }),
  resign: (id: string, seat: number) => call("POST", `/games/${id}/seats/${seat}/resign`),
  comeBack: (id: string, seat: number) => call("POST", `/games/${id}/seats/${seat}/return`),
  vote: (id: string, seat: number, agree: boolean) => call(on(agree), `/games/${id}/seats/${seat}/vote`),
  reissue: (id: string, seat: number) =>
    call<Schemas["Reissued"]>("POST", `/games/${id}/seats/${seat}/reissue`),
  cancelReissue: (id: string, seat: number) => call("DELETE", `/games/${id}/seats/${seat}/reissue`),
  takeBack: (id: string, seat: number, version: number) =>
    call("POST", `/games/${id}/take-back?seat=${seat}`, { version }),
  leaveOrders: <Order>(id: string, orders: readonly Order[]) =>
    call<{ orders: Order[] }>("PUT", `/games/${id}/orders`, { orders }),
  rematch: (id: string, edit: boolean) => call<Game>("POST", `/games/${id}/rematch`, { edit }),
  acceptRematch: (rematchId: string) => call<Game>("POST", `/games/${rematchId}/seats`, {}),
  declineRematch: (id: string) => call("DELETE", `/games/${id}/rematch`),
  say: (id: string, text: string, seat?: number | null) =>
    call<Schemas["ChatMessage"]>("POST", `/games/${id}/chat`, { text, seat }),
  silence: (id: string, player: string, silent: boolean) => call(on(silent), `/games/${id}/muted/${player}`),
  muted: () => call<Player[]>("GET", "/players/me/muted"),
  mute: (player: string, muted: boolean) => call(on(muted), `/players/me/muted/${player}`),
};
