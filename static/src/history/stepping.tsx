/** Stepping through a game, as the history and the review both do. */
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { lookAt } from "../game/screen";
import type { Session } from "../game/session";
import type { TitleClient } from "../titles";
import { IconButton } from "../ui/IconButton";
import { t } from "./messages";
import { Replay } from "./replay";

const TEXT_FIELD = "textarea, input:not([type=range])";

const STEPS = {
  first: { by: Number.NEGATIVE_INFINITY, shape: "M4 5h3v14H4Zm16 0v14L8 12Z" },
  previous: { by: -1, shape: "M18 4v16L5 12Z" },
  next: { by: 1, shape: "M6 4v16l13-8Z" },
  last: { by: Number.POSITIVE_INFINITY, shape: "M17 5h3v14h-3ZM4 5v14l12-7Z" },
};

/** The title's table at the move that is looked at, once that has loaded. */
export function usePastTable(session: Session, title: TitleClient, seat?: number) {
  const replay = useMemo(() => new Replay(session, seat), [session, seat]);
  useLayoutEffect(() => replay.run(), [replay]);
  const started = replay.started.value;
  const table = useMemo(() => started && title.table(replay), [started, replay, title]);
  return { replay, table };
}

export function StepButton({ replay, to }: { replay: Replay; to: keyof typeof STEPS }) {
  const { by, shape } = STEPS[to];
  return (
    <IconButton label={t(`history.${to}`)} onClick={() => replay.goTo(replay.at.peek() + by)}>
      <Icon solid={shape} />
    </IconButton>
  );
}

/** Lets the keys step through the game. Returns the ref for the slider, where the focus rests. */
export function useStepping(replay: Replay) {
  const slider = useRef<HTMLInputElement>(null);
  useKeys(replay);
  useEffect(() => {
    const focusSlider = () => slider.current?.focus({ preventScroll: true });
    // A map takes the arrow keys for its cursor. That is for those who tab to it, not those who click or drag it.
    const leaveMap = () => document.activeElement?.closest(".map-window") && focusSlider();
    const onClick = ({ detail }: MouseEvent) => detail > 0 && leaveMap();
    focusSlider();
    addEventListener("pointerup", leaveMap);
    addEventListener("click", onClick);
    return () => {
      removeEventListener("pointerup", leaveMap);
      removeEventListener("click", onClick);
      requestAnimationFrame(focusMenu);
    };
  }, []);
  return slider;
}

/** The live table is drawn anew, and the keyboard would be left with no place in it. */
function focusMenu(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>(".table-controls > button:last-of-type")?.focus();
}

/** The keys work wherever the focus is, unless what has it takes them for itself, as a board may. */
function useKeys(replay: Replay): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector("dialog") || (event.target as Element).matches(TEXT_FIELD)) return;
      if (event.key === "Escape") return lookAt(null);
      const at = replay.at.peek();
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Number.POSITIVE_INFINITY }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      replay.goTo(to);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [replay]);
}
