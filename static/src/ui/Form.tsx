import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { reasonOf } from "../api/http";
import type { Reason } from "../api/types";
import { explain } from "../i18n";
import { meant } from "./tap-guard";

interface Props {
  submit(form: HTMLFormElement): Promise<unknown>;
  /** The button's label, and its label while the form is being sent. */
  action: string;
  working?: string;
  /** One field, with the button beside it. */
  inline?: boolean;
  children: ComponentChildren;
}

/** A form that is sent once at a time, and says a refusal in place: a toast would lie behind a dialog. */
export function Form({ submit, action, working = action, inline, children }: Props) {
  const busy = useSignal(false);
  const refusal = useSignal<Reason | null>(null);

  async function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy.value || !meant()) return;
    busy.value = true;
    refusal.value = null;
    await submit(event.currentTarget as HTMLFormElement).catch((error) => {
      refusal.value = reasonOf(error);
    });
    busy.value = false;
  }

  return (
    <form class={inline ? "form inline" : "form"} onSubmit={onSubmit}>
      {children}
      <button type="submit" class={inline ? "button" : "button primary"} aria-disabled={busy.value}>
        {busy.value ? working : action}
      </button>
      {refusal.value && (
        <p class="warning" role="alert">
          {explain(refusal.value)}
        </p>
      )}
    </form>
  );
}

export function textOf(form: HTMLFormElement, name: string): string {
  return String(new FormData(form).get(name));
}
