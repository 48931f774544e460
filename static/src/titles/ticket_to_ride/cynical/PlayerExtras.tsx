import { TicketIcon } from "../art/icons";
import { t } from "../messages";
import { useTable } from "../model";
import { Drawing } from "./art/Drawing";

/** What event cards have put beside a player, and the panel as the target of a card that names one. */
export function PlayerExtras({ seat }: { seat: number }) {
  const table = useTable();
  const { events, draft, boardIndex } = table;
  const {
    displayed = [],
    shown_tickets = [],
    bonus_points = 0,
  } = events.view.value?.event_cards.players[seat] ?? {};
  return (
    <>
      <span class="player-extras">
        {displayed.map((id) => (
          <button key={id} type="button" onClick={() => events.pickCard(id)}>
            <Drawing card={id} />
            <span>{events.card(id).title}</span>
          </button>
        ))}
        {shown_tickets.map((id) => (
          <button
            key={id}
            type="button"
            aria-label={t("tickets.ticket", { ...boardIndex.ticket(id), done: false })}
            {...table.pointing({ ticket: id })}
          >
            <TicketIcon />
            <span>{boardIndex.ticket(id).name}</span>
          </button>
        ))}
        {bonus_points > 0 && <span>{t("players.bonus", { points: bonus_points })}</span>}
      </span>
      {events.ways.value.some(({ player }) => player === seat) && (
        <button
          type="button"
          class="player-target"
          aria-label={t("players.name", table.seat(seat))}
          aria-pressed={draft.current.value.player === seat}
          onClick={() => draft.amend({ player: seat })}
        />
      )}
    </>
  );
}
