import { useEffect } from "preact/hooks";
import { show } from "../../../game/screen";
import { explain, list, titleMessages } from "../../../i18n";
import { Dialog } from "../../../ui/Dialog";
import main from "../locales/en.json";
import orders from "../locales/orders/en.json";
import { useTable } from "../model";
import { Drawing } from "./art/Drawing";
import "./orders.css";

const t = titleMessages("ticket_to_ride", { main, orders });

const PASSING = [null, "nothing_playable", "always"] as const;

export function StandingOrders() {
  const { autoResponder, adviser, events, session, view } = useTable();
  // The server changes the list when a card leaves the hand, and when a claim is over.
  useEffect(
    () => void autoResponder.orders.refresh(),
    [autoResponder, view.value.turn, events.hand.value.join(), session.connection.value],
  );
  const orders = autoResponder.orders.current.value;
  const failure = autoResponder.orders.failure.value;
  const useful = adviser.cardAdvice.value?.orders;
  // An order that was left from elsewhere is shown too, so that it can be withdrawn.
  const ordered = (id: string) => orders?.some((order) => "card" in order && order.card === id);
  const cards = events.hand.value.filter((id) => useful?.on_claim.includes(id) || ordered(id));
  const counters = useful?.counters?.map((id) => events.card(id).title);
  return (
    <Dialog heading={t("orders.heading")} onClose={() => show(null)}>
      {failure && (
        <p class="warning orders-failure" role="alert">
          {t("orders.not_saved", { reason: explain(failure) })}
        </p>
      )}
      {useful?.possible === false && <p>{t("orders.late_ban")}</p>}
      {useful?.possible && (
        <fieldset class="orders" disabled={orders === null}>
          <p>
            {t(autoResponder.ordersOnly ? "orders.about_only" : "orders.about")} {t("orders.no_waste")}
          </p>
          {counters && (
            <label class="switch">
              <input
                type="checkbox"
                checked={orders?.some(({ type }) => type === "counter") ?? false}
                onChange={({ currentTarget: { checked } }) =>
                  autoResponder.replace(
                    ({ type }) => type === "counter",
                    checked ? { type: "counter" } : null,
                  )
                }
              />
              <span>
                {t("orders.counter")}{" "}
                <small class="hint">
                  {t("orders.counters", { count: counters.length, cards: list(counters) })}
                </small>
              </span>
            </label>
          )}
          <h3>{t("orders.claims")}</h3>
          {cards.length === 0 && <p class="hint">{t("orders.no_cards")}</p>}
          {cards.map((id) => (
            <CardOrder key={id} id={id} />
          ))}
          {!autoResponder.ordersOnly && (
            <fieldset>
              <legend>
                <h3>{t("orders.otherwise")}</h3>
              </legend>
              {PASSING.map((when) => (
                <label key={when} class="switch">
                  <input
                    type="radio"
                    name="passing"
                    checked={autoResponder.passing.value === when}
                    onChange={() => autoResponder.setPassing(when)}
                  />
                  <span>
                    {t(`orders.${when ?? "wait"}`)}{" "}
                    {when === "nothing_playable" && <small class="hint">{t("events.auto_pass_hint")}</small>}
                  </span>
                </label>
              ))}
            </fieldset>
          )}
        </fieldset>
      )}
    </Dialog>
  );
}

function CardOrder({ id }: { id: string }) {
  const { autoResponder, events, game, view } = useTable();
  const { title, text } = events.card(id);
  const order = autoResponder.orders.current.value?.find((other) => "card" in other && other.card === id);
  const rivals = game.value.seats.filter(({ seat }) => seat !== view.value.you);

  function choose(value: string) {
    const player = value === "anyone" ? null : Number(value);
    autoResponder.replace(
      (other) => "card" in other && other.card === id,
      value ? { type: "play_on_claim", card: id, player } : null,
    );
  }

  return (
    <div class="card-order">
      <Drawing card={id} />
      <p>
        <b>{title}</b> <small>{text}</small>
        {order && "card" in order && order.skips_open_claim && <small>{t("orders.skips_open_claim")}</small>}
      </p>
      <select
        aria-label={title}
        value={order && "player" in order ? `${order.player ?? "anyone"}` : ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t("orders.keep")}</option>
        <option value="anyone">{t("orders.anyone")}</option>
        {rivals.map((rival) => (
          <option key={rival.seat} value={`${rival.seat}`}>
            {t("orders.player", rival)}
          </option>
        ))}
      </select>
    </div>
  );
}
