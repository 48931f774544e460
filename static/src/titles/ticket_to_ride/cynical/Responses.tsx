import { useEffect, useRef } from "preact/hooks";
import { duration, useSecondsLeft } from "../../../game/time";
import { t } from "../messages";
import { useTable } from "../model";
import { Drawing } from "./art/Drawing";

const NO_TIME = { seconds: 0, seconds_left: 0, readAt: 0 };

/** Event cards by name, those that can be played first. A tap only picks one, to be read and then played. */
export function Answers({ cards }: { cards: readonly string[] }) {
  const { events, draft, session } = useTable();
  // A new window's moves come just after it, and meanwhile the cards must not change places.
  const known = useRef<readonly string[]>([]);
  if (session.legal.value.length > 0) known.current = cards.filter((id) => events.plays(id).length > 0);
  const playable = (id: string) => known.current.includes(id);
  const picked = draft.current.value.card;
  if (cards.length === 0) return null;
  return (
    <fieldset class="answers" aria-label={t("stack.answers")}>
      {[...cards.filter(playable), ...cards.filter((id) => !playable(id))].map((id) => (
        <button
          key={id}
          type="button"
          class="answer"
          data-playable={playable(id)}
          aria-pressed={id === picked}
          onClick={() => events.pickCard(id === picked ? undefined : id)}
        >
          <Drawing card={id} /> {events.card(id).title}
        </button>
      ))}
    </fieldset>
  );
}

/** What a seat that is asked can do, other than play a card. */
export function PassButtons() {
  const table = useTable();
  const { session } = table;
  const [pass] = table.choices("pass");
  const [holdOn] = table.choices("hold_on");
  const passButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    // Caught first, or the space bar would also press whichever card or route has the focus.
    function onKey(event: KeyboardEvent) {
      const ownUse = ".decision :is(button, input), .auto-pass, dialog, .chat";
      if (event.key !== " " || (event.target as Element).closest(ownUse)) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "keydown") passButton.current?.click();
    }
    const listening = new AbortController();
    for (const type of ["keydown", "keyup"] as const)
      addEventListener(type, onKey, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      {!table.autoResponder.unattended && (
        <button type="button" class="button" disabled={!holdOn} onClick={() => holdOn && session.act(holdOn)}>
          {t("stack.hold_on")}
        </button>
      )}
      <button
        ref={passButton}
        type="button"
        class="button dark"
        aria-keyshortcuts="Space"
        disabled={!pass}
        onClick={() => pass && session.act(pass)}
      >
        {t("stack.pass")}
        <span aria-hidden="true">
          <kbd>{t("stack.pass_key")}</kbd>
        </span>
      </button>
    </>
  );
}

export function Countdown() {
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
