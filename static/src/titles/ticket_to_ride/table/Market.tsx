import { ScreenReaderLabel } from "../../../ui/ScreenReaderLabel";
import { CardBack, TicketBack } from "../art/Backs";
import { CardFace } from "../art/CardFace";
import { t } from "../messages";
import { useTable } from "../model";
import { useWipe } from "../motion/useWipe";

/** The display, the deck and the ticket pile. */
export function Market() {
  const table = useTable();
  const { session, draft } = table;
  const { display, deck, discards, ticket_pile, phase, players } = table.view.value;
  const open = table.choices("draw_card").map(({ slot }) => slot);
  const wiped = useWipe();
  const ready = session.ready.value && !wiped;
  const taking = table.events.takes.value;
  const hinted = table.aids.hint.value?.action;
  const sent = session.sent.value;

  // aria-disabled, so that the keyboard's place is kept between the two picks and between turns.
  const drawing = (slot: number | null) => ({
    "aria-disabled": taking.length === 0 && !(ready && open.includes(slot)),
    "data-barred": open.length > 0 && !open.includes(slot) && !wiped,
    "data-hinted": hinted?.type === "draw_card" && hinted.slot === slot,
    "data-taken": sent?.type === "draw_card" && sent.slot === slot,
    // The first card of a turn changes the prompt, but not what the other cards are.
    "data-means": `${open.length > 0} ${taking.length > 0} ${wiped} ${slot !== null && `${display[slot]} ${table.timesDealt.value[slot]}`}`,
    onClick() {
      if (taking.length > 0) draft.amend({ take: slot ?? "deck" });
      else if (ready && open.includes(slot)) session.act({ type: "draw_card", slot });
    },
  });
  const ticketsOpen = table.choices("draw_tickets").length > 0;
  const twoOpen = ready && phase === "action" && open.includes(null) && deck + discards > 1;
  const allCards = players.reduce((sum, { cards }) => sum + cards, deck + discards);
  const allTickets = players.reduce((sum, { tickets }) => sum + tickets, ticket_pile);

  return (
    <section class="market" aria-label={t("market.label")} data-wiping={wiped !== null}>
      {display.map((dealt, slot) => {
        const color = wiped ? wiped[slot] : dealt;
        return (
          <button
            key={slot}
            type="button"
            class="card"
            data-slot={slot}
            aria-label={color ? t("market.take", { color: t(`color.${color}`) }) : t("market.gap")}
            {...drawing(slot)}
          >
            {color && (
              <CardFace key={wiped ? "wiped" : `${color}${table.timesDealt.value[slot]}`} color={color} />
            )}
          </button>
        );
      })}
      {wiped && <p class="wipe-note">{t("market.wipe")}</p>}
      <button
        type="button"
        class="card pile"
        data-slot="deck"
        style={{ "--full": deck / (allCards || 1) }}
        data-repeatable
        {...drawing(null)}
      >
        <ScreenReaderLabel as={t("market.deck", { deck, discards })}>
          {" "}
          {deck + discards > 0 && <CardBack />}
          <span class="pile-caption">{t("market.deck_caption")}</span>
          <span class="card-count">
            {deck}
            {discards > 0 && <small>+{discards}</small>}
          </span>
        </ScreenReaderLabel>
      </button>
      {table.view.value.you !== null && !session.past && (
        <button
          type="button"
          class="draw-two"
          aria-disabled={!twoOpen}
          onClick={() => twoOpen && table.drawTwoBlind()}
        >
          <ScreenReaderLabel as={t("market.draw_two")}>
            <span>{t("market.draw_two_caption")}</span>
          </ScreenReaderLabel>
        </button>
      )}
      <button
        type="button"
        class="card pile ticket-pile"
        style={{ "--full": ticket_pile / (allTickets || 1) }}
        aria-disabled={!ticketsOpen}
        data-hinted={hinted?.type === "draw_tickets"}
        data-barred={open.length > 0 && !ticketsOpen}
        onClick={() =>
          taking.length > 0
            ? draft.amend({ take: "ticket_pile" })
            : ticketsOpen && table.pick({ ticketPile: true })
        }
      >
        <ScreenReaderLabel as={t("market.tickets", { count: ticket_pile })}>
          {" "}
          {ticket_pile > 0 && <TicketBack />}
          <span class="pile-caption">{t("market.tickets_caption")}</span>
          <span class="card-count">{ticket_pile}</span>
        </ScreenReaderLabel>
      </button>
    </section>
  );
}
