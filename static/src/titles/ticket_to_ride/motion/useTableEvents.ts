import { type Listener, useLiveEvents } from "../../../table/useLiveEvents";
import { useTable } from "../model";
import type { AnyEvent } from "../types";

export function useTableEvents(listener: Listener<AnyEvent>): void {
  useLiveEvents(useTable().session.log, listener);
}
