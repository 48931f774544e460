import { useEffect, useRef } from "preact/hooks";
import { duration, useSecondsLeft } from "../../../game/time";
import { useSettled } from "../../../ui/useSettled";
import { t } from "../messages";
import { useTable } from "../model";
import { AutoPass } from "./EventHand";
import { QuickPlays } from "./PlayingCard";

/** One window follows another in the same place, and a tap meant for the last must not answer the next. */
const SETTLE_MS = 300;
const NO_TIME = { seconds: 0, seconds_left: 0, readAt: 0 };

/** A response window: its countdown and, for a seat that is asked, the answers. */
export function Responses() {
  const table = useTable();
  const { session } = table;
  const ready = useSettled(table.events.view.value?.event_cards.windows, SETTLE_MS) && session.ready.value;
  const [pass] = table.choices("pass");
  const [holdOn] = table.choices("hold_on");

  useEffect(() => {
    if (!pass) return;
    // Caught first, or the space bar would also press whichever card or route has the focus.
    function onKey(event: KeyboardEvent) {
      if (event.key !== " " || (event.target as Element).closest(".stack, .decision, dialog, .chat")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "keydown" && ready && !event.repeat && pass) session.act(pass);
    }
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const)
      addEventListener(type, onKey, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [pass, ready, session]);

  return (
    <div class="responses">
      <QuickPlays ready={ready} />
      {pass && !table.events.canAnswer.value && <AutoPass />}
      <Countdown />
      {pass ? (
        <fieldset class="decision-buttons" disabled={!ready}>
          {!table.autoResponder.unattended && (
            <button
              type="button"
              class="button"
              disabled={!holdOn}
              onClick={() => holdOn && session.act(holdOn)}
            >
              {t("stack.hold_on")}
            </button>
          )}
          <button
            type="button"
            class="button dark"
            aria-keyshortcuts="Space"
            onClick={() => session.act(pass)}
          >
            {t("stack.pass")}
            <span aria-hidden="true">
              <kbd>{t("stack.pass_key")}</kbd>
            </span>
          </button>
        </fieldset>
      ) : (
        <p class="hint responses-waiting">
          {t(table.autoResponder.ordersOnly ? "orders.answering" : "stack.waiting")}
        </p>
      )}
    </div>
  );
}

function Countdown() {
  const { live, game } = useTable().session;
  const reading = live.countdown.value ?? NO_TIME;
  const running = !game.value?.paused;
  const left = useSecondsLeft(reading, running);
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (reading === NO_TIME) return;
    const from = Math.min(1, left / reading.seconds || 0);
    const draining = bar.current?.animate(
      { scale: [`${from} 1`, `${running ? 0 : from} 1`] },
      { duration: left * 1000, fill: "forwards" },
    );
    return () => draining?.cancel();
  }, [reading, running]);
  return (
    <div class="countdown" role="timer">
      <div class="countdown-track">
        <div ref={bar} />
      </div>
      <span>{reading !== NO_TIME && duration(left)}</span>
    </div>
  );
}
