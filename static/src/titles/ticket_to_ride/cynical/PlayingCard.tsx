import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { SeatBadge } from "../../../ui/SeatBadge";
import { CardChip } from "../art/CardChip";
import type { CardColor } from "../colors";
import { t } from "../messages";
import { type TableModel, useTable } from "../model";
import { total } from "../payments";
import { ChipCounts } from "../table/Chips";
import type { TitleSchemas } from "../types";
import { Drawing } from "./art/Drawing";
import { EventCardFace } from "./EventCardFace";

type Play = TitleSchemas["PlayEvent"];

/** One event card, to read, aim and play or discard. */
export function PlayingCard({ id }: { id: string }) {
  const table = useTable();
  const [discarding, setDiscarding] = useState(false);
  const card = table.events.card(id);
  const { track } = table.draft.current.value;
  const discard = table.choices("discard_event").find((choice) => choice.card === id);
  return (
    <DecisionPanel
      heading={card.title}
      about={track && `[data-route="${CSS.escape(track)}"]`}
      cancellable
      confirm={t(card.timing === "as_turn" ? "events.play_as_turn" : "events.play")}
      action={aimed(table)}
      other={
        discard && (
          <button
            type="button"
            class="button discard"
            onClick={({ detail }) =>
              !discarding ? setDiscarding(true) : detail < 2 && table.session.act(discard)
            }
          >
            {t(discarding ? "events.discard_sure" : "events.discard")}
          </button>
        )
      }
    >
      <div class="event-card wide">
        <EventCardFace card={card} />
      </div>
      <Aiming id={id} />
    </DecisionPanel>
  );
}

function aimed({ events, draft }: TableModel): Play | undefined {
  const { track, player, take } = draft.current.value;
  const cards = events.namedCards.value;
  const [first] = events.ways.value;
  if (first && cards) return total(cards) > 0 ? { ...first, cards } : undefined;
  return events.ways.value.find((way) => way.route === track && way.player === player && way.take === take);
}

function Aiming({ id }: { id: string }) {
  const table = useTable();
  const { events, draft } = table;
  const ways = events.ways.value;
  const [first] = ways;
  const picks = draft.current.value;
  if (!first) {
    if (events.claimsWith(id).length > 0) return <p class="instruction on-map">{t("events.pick_claim")}</p>;
    return <p class="why-not">{events.hand.value.includes(id) && events.whyNot(id)}</p>;
  }
  if (picks.track) return <p class="instruction">{events.trackNow(picks.track)}</p>;
  if (first.route) return <p class="instruction on-map">{t("events.pick_route")}</p>;
  if (first.cards) {
    const cards = events.namedCards.value ?? {};
    return (
      <p class="instruction">{total(cards) > 0 ? <ChipCounts cards={cards} /> : t("events.pick_cards")}</p>
    );
  }
  if (first.player === undefined && first.take === undefined) return null;
  return (
    <fieldset class="choices">
      <legend>{t(first.take === undefined ? "events.on" : "events.take")}</legend>
      {ways.map(({ player, take }) => {
        const [label, picture] = targetName(table, player, take);
        return (
          <label key={player ?? take} class="choice">
            <input
              type="radio"
              name="target"
              aria-label={label}
              checked={picks.player === player && picks.take === take}
              onChange={() => draft.amend({ player, take })}
            />
            {picture} {typeof take !== "number" && <bdi>{label}</bdi>}
          </label>
        );
      })}
    </fieldset>
  );
}

function targetName(
  table: TableModel,
  player: Play["player"],
  take: Play["take"],
): [string, ComponentChildren] {
  if (typeof take === "string") return [t(`events.take.${take}`), null];
  if (take !== undefined) {
    const color = table.view.value.display[take] as CardColor;
    return [t(`color.${color}`), <CardChip key={take} color={color} />];
  }
  const { name, color } = table.seat(player as number);
  return [name, <SeatBadge key={player} color={color} />];
}

/** A button for each card that can answer now. There is little time, so one that needs no target is one tap. */
export function QuickPlays({ ready = true }: { ready?: boolean }) {
  const table = useTable();
  const { events, session } = table;
  return (
    <>
      {events.hand.value.map((id) => {
        const [play] = events.plays(id);
        if (!play) return null;
        const { title, text } = events.card(id);
        return (
          <button
            key={id}
            type="button"
            class="button quick-play"
            title={text}
            aria-label={t("events.play_named", { title })}
            disabled={!ready || !session.ready.value}
            onClick={() => (play.route ? events.pickCard(id) : session.act(play))}
          >
            <Drawing card={id} /> {title}
          </button>
        );
      })}
    </>
  );
}

/** Two cards of which one is kept, or a hand that is over the limit. */
export function Discarding() {
  const table = useTable();
  const discards = table.choices("discard_event");
  const keeping = table.view.value.phase === "keep_event";
  return (
    <DecisionPanel
      heading={t(keeping ? "events.keep_heading" : "events.limit_heading")}
      other={discards.map((discard, index) => {
        const card = table.events.card(discard.card);
        return (
          <button
            key={card.id}
            type="button"
            class={keeping ? "event-card full" : "event-card"}
            aria-label={t(keeping ? "events.keep_named" : "events.discard_named", card)}
            onClick={() => table.session.act((keeping && discards[1 - index]) || discard)}
          >
            <EventCardFace card={card} />
          </button>
        );
      })}
    />
  );
}

export function EventDraw() {
  const [action] = useTable().choices("draw_event");
  return (
    <DecisionPanel
      heading={t("events.draw_heading")}
      cancellable
      confirm={t("events.draw_confirm")}
      action={action}
    >
      <p>{t("events.draw_text")}</p>
    </DecisionPanel>
  );
}
