import { useState } from "preact/hooks";
import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { imageLabel } from "../../../table/Player";
import { SeatBadge } from "../../../ui/SeatBadge";
import { RotateIcon, StackIcon } from "../art/Meeple";
import { TileFace } from "../art/Tile";
import { nameOf } from "../land";
import { t, tileName } from "../messages";
import { type TableModel, useTable } from "../model";
import { Hint, Tips } from "./Hints";
import { OwnerChoices, SpotChoices } from "./TurnChoices";
import { heading, mainLabel, note, outcome, spoken } from "./turn-words";

/** Every step of the player's move. It stays from step to step, and from seat to seat, so the focus does. */
export function TurnPanel() {
  const table = useTable();
  const step = table.turn.step.value;
  const [onMap] = useState(() => Boolean(document.activeElement?.closest(".map-window")));
  const result = outcome(table);
  const notes = (
    <p class="turn-note" aria-live="polite">
      <span class="visually-hidden">{spoken(table)}</span>{" "}
      <span data-spare={result !== ""}>{note(table)}</span> <b>{result}</b>
    </p>
  );
  const choosing = step === "meeple" || step === "relocate";
  return (
    <DecisionPanel
      class={`turn turn-${step ?? "none"}`}
      heading={heading(table)}
      cancellable={step !== "meeple" && table.turn.focus.value !== undefined}
      keepsFocus={onMap}
      other={<Buttons />}
      summary={
        <div class="turn-summary">
          <Hint />
          {choosing && notes}
        </div>
      }
    >
      {step === "meeple" && <SpotChoices />}
      {step === "relocate" && <OwnerChoices />}
      {!choosing && (
        <div class="turn-tile-row">
          <CurrentTile />
          <div>
            {notes}
            <TilesLeft />
          </div>
        </div>
      )}
      <Tips />
    </DecisionPanel>
  );
}

/** The tile that somebody else is thinking about. */
export function TileInPlay() {
  const table = useTable();
  const seat = table.seat(table.view.value.turn);
  return (
    <section class="panel turn-tile-row" aria-labelledby="turn">
      <CurrentTile />
      <div>
        <h2 id="turn">
          <SeatBadge color={seat.color} /> {t(table.addressed() ? "turn.yours" : "turn.theirs", seat)}
        </h2>
        <TilesLeft />
      </div>
    </section>
  );
}

function CurrentTile() {
  const table = useTable();
  const { tile, tiles, phase } = table.view.value;
  const drawn = tile ? { tile, rotation: 0 } : phase === "draw" ? undefined : tiles.at(-1);
  const shown = table.turn.trial.value ?? drawn;
  return shown ? (
    <span class="turn-tile" {...imageLabel(tileName(table.kind(shown.tile)))}>
      <TileFace kind={table.kind(shown.tile)} rotation={shown.rotation} />
    </span>
  ) : (
    <span class="turn-tile tile-back">
      <StackIcon />
    </span>
  );
}

function TilesLeft() {
  const { stack, phase, bonus_turn } = useTable().view.value;
  return (
    <p class="hint">
      {t("turn.left", { count: stack - Number(phase === "draw") })}{" "}
      {bonus_turn === "playing" && <span class="tag">{t("turn.bonus")}</span>}
    </p>
  );
}

function Buttons() {
  const table = useTable();
  const { turn } = table;
  const step = turn.step.value;
  const able = turn.action.value !== undefined;
  const label = mainLabel(table);
  const button = (able: boolean, press: () => void) => ({
    class: "button",
    "aria-disabled": !able,
    onClick(event: Event) {
      event.preventDefault();
      if (able) press();
    },
  });
  return (
    <>
      {step === "meeple" ? (
        <button key="side" type="button" {...button(Boolean(turn.trial.value), () => turn.goBack())}>
          {t("turn.back")}
        </button>
      ) : (
        <button key="side" type="button" {...button(Boolean(step) && step !== "draw", () => turn.browse(1))}>
          {t(step === "relocate" ? "turn.next_city" : "turn.next_square")}
        </button>
      )}
      {step !== "meeple" && step !== "relocate" && (
        <button type="button" {...button((turn.square.value?.fits.length ?? 0) > 1, () => turn.rotate(1))}>
          <RotateIcon /> {t("turn.rotate")}
        </button>
      )}
      <button
        key="main"
        ref={table.mainButton}
        type="submit"
        {...button(able, () => turn.goOn())}
        class="button primary"
        data-means={`${label} ${able} ${subject(table)}`}
      >
        {label}
      </button>
    </>
  );
}

/** For the tap guard: with another square or city, the same label is another move. */
function subject({ view, turn }: TableModel): string {
  const square = turn.trial.value;
  return `${view.value.prompt} ${square ? nameOf(square) : turn.city.value}`;
}
