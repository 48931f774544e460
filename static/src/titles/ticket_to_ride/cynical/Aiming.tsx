import type { ComponentChildren } from "preact";
import { compact } from "../../../table/dock/dock";
import { SeatBadge } from "../../../ui/SeatBadge";
import { CardChip } from "../art/CardChip";
import type { CardColor } from "../colors";
import { t } from "../messages";
import { type TableModel, useTable } from "../model";
import { entries, total } from "../payments";
import { ChipCounts } from "../table/Chips";
import type { TitleSchemas } from "../types";

type Play = TitleSchemas["PlayEvent"];

/** The picked card's play, once it has all that it needs. */
export function aimed({ events, draft }: TableModel): Play | undefined {
  const { track, player, take } = draft.current.value;
  const cards = events.namedCards.value;
  const [first] = events.ways.value;
  if (first && cards) return total(cards) > 0 ? { ...first, cards } : undefined;
  return events.ways.value.find((way) => way.route === track && way.player === player && way.take === take);
}

/** One line on the picked card: why it cannot be played, what to pick on the map, or the track picked. */
export function Instruction({ id }: { id: string }) {
  const { events, draft } = useTable();
  const { track } = draft.current.value;
  if (track) return <p class="instruction">{t("events.target", { track: events.trackNow(track) })}</p>;
  if (events.aimsAtTracks.value) return <p class="instruction">{t("events.pick_route")}</p>;
  if (events.claimsWith(id).length > 0) return <p class="instruction">{t("events.pick_claim")}</p>;
  const reason = events.ways.value.length === 0 && events.hand.value.includes(id) && events.whyNot(id);
  return reason ? <p class="why-not">{reason}</p> : null;
}

/** The picked card's targets that are not on the map. */
export function Targets() {
  const table = useTable();
  const { events, draft } = table;
  const ways = events.ways.value;
  const [first] = ways;
  if (first?.cards) return <NamedCards />;
  if (!first || (first.player === undefined && first.take === undefined)) return null;
  const picks = draft.current.value;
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

/** A small screen does not show the hand beside a decision, so the panel has it. */
function NamedCards() {
  const { events, draft, view } = useTable();
  const named = events.namedCards.value ?? {};
  if (!compact.value)
    return (
      <p class="instruction">{total(named) > 0 ? <ChipCounts cards={named} /> : t("events.pick_cards")}</p>
    );
  return (
    <fieldset class="choices named-cards" aria-label={t("events.pick_cards")}>
      {entries(view.value.hand ?? {}).map(([color, held]) => {
        const cards = events.afterTap(color);
        const count = named[color] ?? 0;
        return (
          cards && (
            <button
              key={color}
              type="button"
              class="choice"
              aria-pressed={count > 0}
              onClick={() => draft.amend({ cards })}
            >
              <CardChip color={color} /> <span class="visually-hidden">{t(`color.${color}`)}</span>{" "}
              {t("events.named", { count, held })}
            </button>
          )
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
