import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { HintIcon } from "../../../game/icons";
import { hint } from "../../../game/screen";
import { tOr } from "../../../i18n";
import { hintsSeen } from "../../../shell/settings";
import { dismissTip, Tip } from "../../../ui/Tip";
import { t } from "../messages";
import { useTable } from "../model";
import type { Action } from "../types";

/** Tiles on the table before a newcomer is told that features can be inspected. */
const ENOUGH_TO_INSPECT = 8;

/** The hint's reason. Its move is set up on the map, and the hint goes if the player changes that. */
export function Hint() {
  const table = useTable();
  const asked = useComputed(() => (hint.value?.prompt === table.view.value.prompt ? hint.value : null)).value;
  useEffect(() => {
    if (asked) table.turn.propose(asked.action as Action);
  }, [asked]);
  const given = table.turn.hint.value;
  return (
    <div role="alert">
      {given && (
        <p class="turn-hint">
          <HintIcon /> {tOr(`advice.${given.reason.code}`, given.reason.detail, given.reason.params)}
        </p>
      )}
    </div>
  );
}

/** A first game teaches itself. A tip goes for good once its step has been taken. */
export function Tips() {
  const { turn, view, session, tileSet } = useTable();
  const { farmers } = tileSet;
  const step = turn.step.value;
  const topic = step === "rotation" ? "square" : step === "draw" ? null : step;
  useEffect(() => (topic ? () => dismissTip(`tile-${topic}`) : undefined), [topic]);
  const { tiles, you, result } = view.value;
  const curious = tiles.length >= ENOUGH_TO_INSPECT && you !== null && !result && !session.past;
  if (topic && !hintsSeen.value.includes(`tile-${topic}`))
    return <Tip id={`tile-${topic}`}>{t(`turn.tip.${topic}`, { farmers })}</Tip>;
  return curious && step === "square" ? <Tip id="inspect">{t("turn.tip.inspect", { farmers })}</Tip> : null;
}
