import type { Schemas } from "../../../api/types";
import { type Listener, useLiveEvents } from "../../../table/useLiveEvents";
import { useTable } from "../model";

export function useTableEvents(
  listener: Listener<Schemas["TicketToRideEvent" | "Resigned" | "TakenBack"]>,
): void {
  useLiveEvents(useTable().session.log, listener);
}
