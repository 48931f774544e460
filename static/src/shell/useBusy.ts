import { useSignal } from "@preact/signals";
import { meant } from "../ui/tap-guard";
import { attempt } from "./toast";

/** Runs one piece of work at a time, so that a double click does not do it twice. */
export function useBusy() {
  const busy = useSignal(false);
  async function run(requests: () => Promise<unknown>): Promise<void> {
    if (busy.value || !meant()) return;
    busy.value = true;
    await attempt(requests);
    busy.value = false;
  }
  return { busy: busy.value, run };
}
