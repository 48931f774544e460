import { call } from "../api/http";
import type { Game, Schemas } from "../api/types";

export const lobby = {
  configure: (id: string, change: Schemas["GameChange"]) => call<Game>("PATCH", `/games/${id}`, change),
  sit: (id: string) => call("POST", `/games/${id}/seats`, {}),
  addGuest: (id: string, guest: string) => call("POST", `/games/${id}/seats`, { guest }),
  changeSeat: (id: string, seat: number, change: Schemas["SeatChange"]) =>
    call("PATCH", `/games/${id}/seats/${seat}`, change),
  freeSeat: (id: string, seat: number) => call("DELETE", `/games/${id}/seats/${seat}`),
  reorder: (id: string, order: number[]) => call("PUT", `/games/${id}/seat-order`, { order }),
  allowBack: (id: string, player: string) => call("DELETE", `/games/${id}/barred/${player}`),
  handOver: (id: string, seat: number) => call("PUT", `/games/${id}/host`, { seat }),
  abandon: (id: string) => call("POST", `/games/${id}/abandon`),
};
