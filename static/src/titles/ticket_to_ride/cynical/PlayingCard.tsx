import { useState } from "preact/hooks";
import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { t } from "../messages";
import { useTable } from "../model";
import { aimed, Instruction, Targets } from "./Aiming";
import { EventCardFace } from "./EventCardFace";

/** One event card, to read, aim and play or discard. */
export function PlayingCard({ id }: { id: string }) {
  const table = useTable();
  const { events } = table;
  const [discarding, setDiscarding] = useState(false);
  const card = events.card(id);
  const { track } = table.draft.current.value;
  const discard = table.choices("discard_event").find((choice) => choice.card === id);
  const onMap = !track && (events.aimsAtTracks.value || events.claimsWith(id).length > 0);
  return (
    <DecisionPanel
      heading={card.title}
      class={onMap ? "on-map" : ""}
      about={track && `[data-route="${CSS.escape(track)}"]`}
      cancellable
      confirm={t(card.timing === "as_turn" ? "events.play_as_turn" : "events.play")}
      action={aimed(table)}
      pending={events.ways.value.length > 0}
      summary={<Instruction id={id} />}
      other={
        discard && (
          <button
            type="button"
            class="button discard"
            onClick={() => (discarding ? table.session.act(discard) : setDiscarding(true))}
          >
            {t(discarding ? "events.discard_sure" : "events.discard")}
          </button>
        )
      }
    >
      <div class="event-card wide" data-aimed={card.aim !== null}>
        <EventCardFace card={card} />
      </div>
      <Targets />
    </DecisionPanel>
  );
}

/** Two cards of which one is kept, or a hand that is over the limit. */
export function Discarding() {
  const table = useTable();
  const discards = table.choices("discard_event");
  const keeping = table.view.value.phase === "keep_event";
  const picked = discards.findIndex(({ card }) => card === table.draft.current.value.card);
  const action = picked < 0 ? undefined : discards[keeping ? 1 - picked : picked];
  const title = action && table.events.card(discards[picked]?.card ?? "").title;
  return (
    <DecisionPanel
      heading={t(keeping ? "events.keep_heading" : "events.limit_heading")}
      confirm={
        title ? t(keeping ? "events.keep_named" : "events.discard_named", { title }) : t("events.pick")
      }
      action={action}
      pending
    >
      <div class="card-choices">
        {discards.map(({ card }, index) => (
          <button
            key={card}
            type="button"
            class="event-card row"
            aria-pressed={index === picked}
            onClick={() => table.events.pickCard(card)}
          >
            <EventCardFace card={table.events.card(card)} />
          </button>
        ))}
      </div>
    </DecisionPanel>
  );
}

export function EventDraw() {
  const table = useTable();
  const [action] = table.choices("draw_event");
  return (
    <DecisionPanel
      heading={t("events.draw_heading")}
      cancellable
      confirm={t("events.draw_confirm")}
      action={action}
    >
      <p>{t("events.draw_text", table.game.value.options)}</p>
    </DecisionPanel>
  );
}
