import { useReducer } from "preact/hooks";
import { reasonOf } from "../api/http";
import { showError } from "../shell/toast";

/** Sends what a control was set to. After a refusal it redraws, which puts the control back. */
export function useChange(): (send: () => Promise<unknown>) => Promise<unknown> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return (send) =>
    send().catch((error) => {
      showError(reasonOf(error));
      redraw();
    });
}
