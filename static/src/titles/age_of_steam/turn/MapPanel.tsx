import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { HintIcon } from "../../../game/icons";
import { explain } from "../../../i18n";
import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { Scrolling } from "../../../ui/Scrolling";
import { Verdict } from "../decisions/Forecast";
import { HintReason } from "../decisions/Hint";
import { useTable } from "../model";
import type { Action, Ledger } from "../types";

interface Props extends Omit<ComponentProps<typeof DecisionPanel>, "summary" | "keepsFocus"> {
  /** What is asked, or what the pick would do. A screen reader is told when it changes. */
  note: ComponentChildren;
  /** The player's, after the move as it stands. Any shortfall in it is warned of. */
  ledger?: Ledger;
}

/** What the map's panels share: a note, a hint's reason, why a pick was refused, and the warning of a shortfall. */
export function MapPanel({ note, ledger, children, ...props }: Props) {
  const { hint, draft, told } = useTable().turn;
  const [onMap] = useState(() => Boolean(document.activeElement?.closest(".map-window")));
  const written = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    told.value = written.current?.textContent ?? "";
  });
  const [reason, refusal] = [hint.value?.reason, draft.refusal.value];
  const summary = (
    <Scrolling class="map-alerts" role="alert">
      {reason && (
        <p class="sun-hint">
          <HintIcon /> <HintReason reason={reason} />
        </p>
      )}
      {refusal && <p class="why-not">{explain(refusal)}</p>}
      {!refusal && Boolean(ledger?.shortfall) && <Verdict ledger={ledger} />}
    </Scrolling>
  );
  return (
    <DecisionPanel {...props} class={`map-decision ${props.class}`} keepsFocus={onMap} summary={summary}>
      <p class="map-note" ref={written}>
        {note}
      </p>
      {children}
    </DecisionPanel>
  );
}

/** A button beside the main one, which makes a move of its own. */
export function ActButton({ action, children }: { action: Action; children: ComponentChildren }) {
  const { session } = useTable();
  return (
    <button type="button" class="button" data-act={action.type} onClick={() => session.act(action)}>
      {children}
    </button>
  );
}

interface OptionProps {
  name: string;
  value: string;
  checked: boolean;
  onPick(): void;
  type?: "radio" | "checkbox";
  /** In place of the words that are shown. */
  label?: string;
  children: ComponentChildren;
}

export function Option({ type = "radio", label, onPick, children, ...input }: OptionProps) {
  return (
    <label class="choice">
      <input type={type} aria-label={label} onChange={onPick} {...input} />
      {children}
    </label>
  );
}
