import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CloseIcon } from "../../../art/icons";
import { IconButton } from "../../../ui/IconButton";
import { dismissTip } from "../../../ui/Tip";
import { useSettled } from "../../../ui/useSettled";
import { t } from "../messages";
import { useTable } from "../model";
import { inWords } from "../payments";
import type { TitleSchemas } from "../types";
import { ChipCounts } from "./Chips";

const GUARD_MS = 700;
const PAYMENTS_SHOWN = 6;

interface Props {
  heading: string;
  /** A selector for the piece on the map that the panel must not cover. */
  about?: string;
  confirm?: string;
  action?: TitleSchemas["Action"];
  /** Another way out, beside the main button. */
  other?: ComponentChildren;
  cancellable?: boolean;
  /** For a panel that appears by itself, where the last click was. */
  guarded?: boolean;
  children?: ComponentChildren;
}

export function DecisionPanel({
  heading,
  about,
  confirm,
  action,
  other,
  cancellable,
  guarded,
  children,
}: Props) {
  const table = useTable();
  const { session } = table;
  const onCancel = cancellable ? () => table.pick({}) : undefined;
  const ready = useSettled(guarded && table.view.value.prompt, guarded ? GUARD_MS : 0) && session.ready.value;
  const asks = Boolean(action || other || cancellable);
  const form = useRef<HTMLFormElement>(null);
  const [corner, setCorner] = useState("");

  useLayoutEffect(() => {
    const piece = about && document.querySelector(about)?.getBoundingClientRect();
    const map = document.querySelector(".map-window")?.getBoundingClientRect();
    if (!piece || !map) return setCorner("");
    const row = piece.top + piece.bottom > map.top + map.bottom ? "top" : "bottom";
    setCorner(`${row} ${piece.left + piece.right > map.left + map.right ? "left" : "right"}`);
  }, [about]);

  useEffect(() => {
    if (!asks) return;
    const opener = document.activeElement as HTMLElement | null;
    const panel = form.current;
    const onKeyDown = (event: KeyboardEvent) =>
      event.key === "Escape" && !document.querySelector("dialog") && onCancel?.();
    panel?.focus({ preventScroll: true });
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      const focused = document.activeElement;
      if (focused === document.body || panel?.contains(focused)) opener?.focus({ preventScroll: true });
    };
  }, [asks]);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!action || !ready) return;
    // Having made the move, the player needs its hint no more.
    const tip = form.current?.querySelector<HTMLElement>("[data-tip]")?.dataset.tip;
    if (tip) dismissTip(tip);
    session.act(action);
  }

  /** The panel itself has the focus as it opens, so a second Enter takes what it proposes. */
  function confirmOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.repeat || event.target !== form.current) return;
    // Otherwise the same key would go on to press whatever gets the focus back.
    event.preventDefault();
    form.current?.querySelector<HTMLElement>("[type=submit]")?.click();
  }

  return (
    <form
      ref={form}
      class="panel decision"
      data-corner={corner}
      aria-label={heading}
      tabIndex={-1}
      onSubmit={onSubmit}
      onKeyDown={confirmOnEnter}
    >
      <h2>{heading}</h2>
      {children}
      {(action || other) && (
        <fieldset class="decision-buttons" disabled={!ready}>
          {other}
          {action && (
            <button type="submit" class="button primary">
              {confirm}
            </button>
          )}
        </fieldset>
      )}
      {onCancel && (
        <IconButton label={t("app.cancel")} onClick={onCancel}>
          <CloseIcon />
        </IconButton>
      )}
    </form>
  );
}

export function Payments() {
  const { payments, payment, draft } = useTable();
  const [all, setAll] = useState(false);
  const brief = !all && payments.value.length > PAYMENTS_SHOWN + 1;
  const shown = payments.value.filter(
    (cards, index) => !brief || index < PAYMENTS_SHOWN || cards === payment.value,
  );
  return (
    <fieldset class="choices payments">
      <legend>{t("pay.label")}</legend>
      {shown.map((cards) => (
        <label key={inWords(cards)} class="choice">
          <input
            type="radio"
            name="payment"
            aria-label={inWords(cards)}
            checked={cards === payment.value}
            onChange={() => draft.amend({ cards })}
          />
          <ChipCounts cards={cards} />
        </label>
      ))}
      {brief && (
        <button type="button" class="choice" onClick={() => setAll(true)}>
          {t("pay.all", { count: payments.value.length })}
        </button>
      )}
    </fieldset>
  );
}

export function GiveUp() {
  const table = useTable();
  const [giveUp] = table.choices("give_up");
  if (!giveUp) return null;
  return (
    <button type="button" class="button" onClick={() => table.session.act(giveUp)}>
      {t("tunnel.give_up")}
    </button>
  );
}
