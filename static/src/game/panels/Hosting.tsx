import type { Game, Seat } from "../../api/types";
import { useBusy } from "../../shell/useBusy";
import { ShareableLink } from "../../ui/Copyable";
import { QrCode } from "../../ui/QrCode";
import { SeatBadge } from "../../ui/SeatBadge";
import { PauseIcon } from "../icons";
import { requests } from "../requests";
import { duration } from "../time";
import { closeDialog, Item } from "./controls";
import { t } from "./messages";
import { keepSeatLink, keptSeatLink } from "./seat-links";

/** For the host and, as they may move their own guests to other devices, for whoever has guests. */
export function Hosting({ game }: { game: Game }) {
  const { run } = useBusy();
  const people = game.seats.filter(
    ({ seat, player_id, guest, away }) =>
      player_id && away !== "resigned" && (game.your_seats.includes(seat) ? guest : game.you_host),
  );
  const seats = people.map((seat) => <HostedSeat key={seat.seat} game={game} seat={seat} />);
  if (!game.you_host) return seats.length > 0 ? <section class="hosting">{seats}</section> : null;
  return (
    <section class="hosting">
      <div class="hosting-row">
        <h3>{t("menu.hosting")}</h3>
        <Item
          onClick={() =>
            run(() => (game.paused ? requests.resume : requests.pause)(game.id).then(closeDialog))
          }
        >
          {!game.paused && <PauseIcon />} {t(game.paused ? "table.resume" : "menu.pause")}
        </Item>
      </div>
      {seats}
    </section>
  );
}

function HostedSeat({ game, seat }: { game: Game; seat: Seat }) {
  // Ceasing to be busy renders this again, and so shows the link that was just kept.
  const { busy, run } = useBusy();
  const link = keptSeatLink(game, seat);
  const reissue = async () => keepSeatLink(game, seat, await requests.reissue(game.id, seat.seat));
  const cancel = () => requests.cancelReissue(game.id, seat.seat).then(() => keepSeatLink(game, seat, null));
  return (
    <>
      <div class="hosting-row">
        <span>
          <SeatBadge color={seat.color} /> <bdi>{seat.name}</bdi>
        </span>
        {!seat.guest && !seat.program && (
          <Item
            aria-label={t("menu.hand_over_named", seat)}
            onClick={() => run(() => requests.handOver(game.id, seat.seat).then(closeDialog))}
          >
            {t("menu.hand_over")}
          </Item>
        )}
        <Item
          aria-label={t(seat.reissued ? "menu.cancel_reissue_named" : "menu.reissue_named", seat)}
          onClick={(event) => event.detail < 2 && run(seat.reissued ? cancel : reissue)}
        >
          {t(seat.reissued ? "table.cancel_reissue" : "menu.reissue")}
        </Item>
      </div>
      {seat.reissued && !link && !busy && <p class="hint">{t("menu.seat_link_elsewhere")}</p>}
      {link && (
        <div class="seat-link">
          <ShareableLink label={t("menu.seat_link", seat)} link={link.link} />
          <QrCode text={link.link} label={t("menu.seat_code", seat)} />
          <p class="hint">
            {link.opens_in > 0 &&
              `${t("menu.seat_link_wait", { name: seat.name, time: duration(link.opens_in) })} `}
            {t("menu.seat_link_hint")}
          </p>
        </div>
      )}
    </>
  );
}
