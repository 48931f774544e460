import { useSignal } from "@preact/signals";
import { list } from "../../../i18n";
import { DecisionPanel } from "../../../table/dock/DecisionPanel";
import { compact } from "../../../table/dock/dock";
import { CardFace } from "../art/CardFace";
import { Answers } from "../cynical/Responses";
import { rich, t } from "../messages";
import { useTable } from "../model";
import { useTableEvents } from "../motion/useTableEvents";
import type { TitleSchemas } from "../types";
import { ChipCounts } from "./Chips";
import { GiveUp, Payments } from "./Payments";

type Attempt = TitleSchemas["TunnelView"] & { seat: number };

const LINGER_MS = 3_500;

/** The open tunnel, or for a moment one that went straight through: everyone should see its cards. */
export function useTunnelShown(): Attempt | null {
  const { view } = useTable();
  const passing = useSignal<Attempt | null>(null);
  useTableEvents((events, later) => {
    const reveal = events.find((event) => event.type === "tunnel_revealed");
    if (!reveal) return;
    passing.value = reveal.extra === 0 ? reveal : null;
    later(LINGER_MS, () => {
      if (passing.value === reveal) passing.value = null;
    });
  });
  const { tunnel, turn } = view.value;
  return tunnel ? { ...tunnel, seat: turn } : passing.value;
}

export function Tunnel({ seat, route, cards, revealed, extra }: Attempt) {
  const table = useTable();
  const [giveUp] = table.choices("give_up");
  const payment = giveUp && table.payment.value;
  const waivers = giveUp ? table.events.hand.value.filter((id) => table.events.plays(id).length > 0) : [];
  return (
    <DecisionPanel
      heading={t("tunnel.heading", { route: table.boardIndex.route(route).name })}
      about={`[data-route="${CSS.escape(route)}"]`}
      confirm={t("tunnel.pay")}
      action={payment && { type: "pay_extra", cards: payment }}
      summary={<Answers cards={waivers} />}
      other={giveUp && <GiveUp />}
    >
      {/* On a small screen the waivers need its room. */}
      {!(compact.value && waivers.length > 0) && (
        <p>
          {rich("tunnel.laid", {
            name: <bdi>{table.seat(seat).name}</bdi>,
            cards: <ChipCounts cards={cards} />,
          })}
        </p>
      )}
      {revealed.length > 0 ? (
        <div
          class="revealed"
          role="img"
          aria-label={t("tunnel.revealed", { cards: list(revealed.map((color) => t(`color.${color}`))) })}
        >
          {revealed.map((color, index) => (
            <CardFace key={index} color={color} />
          ))}
        </div>
      ) : (
        <p>{t("tunnel.none_left")}</p>
      )}
      <p class="tunnel-extra" data-free={extra === 0}>
        {t("tunnel.extra", { extra })}
      </p>
      {payment ? (
        <Payments />
      ) : (
        giveUp && <p class="why-not">{t("tunnel.cannot_pay", { waivable: waivers.length > 0 })}</p>
      )}
    </DecisionPanel>
  );
}
