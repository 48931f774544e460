import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { ScreenReaderLabel } from "../ui/ScreenReaderLabel";
import { t } from "./messages";

interface PanelProps {
  heading: string;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ heading, class: kind = "", children }: PanelProps) {
  const id = useId();
  return (
    <section class={`panel ${kind}`} aria-labelledby={id}>
      <h2 id={id}>{heading}</h2>
      {children}
    </section>
  );
}

/** A device, token or person in a list, with what can be done to it. */
export function Entry(props: { name: string; since?: string; tag?: string; children: ComponentChildren }) {
  return (
    <li class="entry">
      <div>
        <bdi>{props.name}</bdi> {props.tag && <span class="tag">{props.tag}</span>}
        {props.since && <p class="hint">{t("me.devices.since", { date: new Date(props.since) })}</p>}
      </div>
      {props.children}
    </li>
  );
}

export function EntryButton({ label, spoken, onClick }: { label: string; spoken: string; onClick(): void }) {
  return (
    // The rows close up, so the second half of a double click would land on the next.
    <button type="button" class="button" onClick={({ detail }) => detail < 2 && onClick()}>
      <ScreenReaderLabel as={spoken}>{label}</ScreenReaderLabel>
    </button>
  );
}
