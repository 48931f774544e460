import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Seat } from "../api/types";
import { list, rich, t } from "../i18n";
import { Link } from "../shell/router";
import { toast } from "../shell/toast";
import { SeatBadge } from "../ui/SeatBadge";
import { useSettled } from "../ui/useSettled";
import { TableNotices } from "./parts/TableNotices";
import { requests } from "./requests";
import { hideHand, leftTakeable, show } from "./screen";
import type { Session } from "./session";

/** Time for a player to see what their last move brought, and longer if they may take it back. */
const LAST_LOOK_MS = 2_000;
const TAKE_BACK_MS = 5_000;
/** A tap meant for the table must not lift the cover. */
const GUARD_MS = 600;
/** Time for the frames that follow a move, before the socket is opened for another seat. */
const TURN_ROUND_MS = 300;

/** Pass and play: the table is in the page only while the seat that it shows has the device. */
export function SharedDevice({ session, children }: { session: Session; children: ComponentChildren }) {
  const game = session.game.value as Game;
  const [claimed, claim] = useState<number | null>(null);
  const seats = game.seats.filter(({ seat }) => game.your_seats.includes(seat));
  const holder = seats.find(({ seat }) => seat === claimed);
  const awaited = seats.filter(({ seat, bot }) => !bot && session.view.value?.waiting_for.includes(seat));
  const onMove = holder !== undefined && awaited.includes(holder);
  // Someone may also lift the cover between turns, to look at their hand.
  const hadTurn = useRef(false);
  hadTurn.current = holder !== undefined && (hadTurn.current || onMove);
  const turnOver = hadTurn.current && !onMove && seats.length > 1;
  const keepsWaiting = holder !== undefined && !hadTurn.current && awaited.length > 0;
  const open = holder?.seat === session.you.value && !keepsWaiting;

  useEffect(() => {
    if (!turnOver) return;
    const timers = [
      setTimeout(() => session.takeable.peek() === null && claim(null), LAST_LOOK_MS),
      setTimeout(() => claim(null), TAKE_BACK_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [session, turnOver]);
  useEffect(() => {
    if (keepsWaiting) claim(null);
  }, [keepsWaiting]);
  useLayoutEffect(() => {
    hideHand.value = open && seats.length > 1 ? () => claim(null) : null;
    return () => {
      hideHand.value = null;
    };
  }, [open, seats.length]);
  useClockOf(session, onMove ? holder.seat : undefined);

  if (open) return <>{children}</>;
  // Of several who are awaited, the one who hid their hand has not finished.
  const next = awaited.find(({ seat }) => seat === session.you.value) ?? awaited[0];
  return (
    <Cover
      session={session}
      seats={holder && !keepsWaiting ? [holder] : next ? [next] : seats}
      onLift={(seat) => {
        session.sitAs(seat);
        claim(seat);
      }}
    />
  );
}

/** Pass and play with nothing to hide: the table turns to whichever of its seats is awaited. */
export function OpenDevice({ session, children }: { session: Session; children: ComponentChildren }) {
  const game = session.game.value as Game;
  const awaited = session.view.value?.waiting_for.find(
    (seat) => game.your_seats.includes(seat) && !game.seats[seat]?.bot,
  );
  const [takeable, you] = [session.takeable.value, session.you.value];
  useEffect(() => {
    if (takeable !== null && you !== null)
      leftTakeable.value = { game: session.id, seat: you, version: takeable };
  }, [session, takeable, you]);
  useEffect(() => {
    if (awaited === undefined || awaited === you) return;
    const timer = setTimeout(() => session.sitAs(awaited), TURN_ROUND_MS);
    return () => clearTimeout(timer);
  }, [session, awaited, you]);
  useClockOf(session, awaited === you ? awaited : undefined);
  return <>{children}</>;
}

/** A seat's clock waits until it has the device. If this call is lost, its first move starts it. */
function useClockOf(session: Session, seat: number | undefined): void {
  const timed = session.game.value?.settings.clock !== "none";
  useEffect(() => {
    if (timed && seat !== undefined) requests.takeDevice(session.id, seat).catch(() => {});
  }, [session, timed, seat]);
}

interface CoverProps {
  session: Session;
  seats: readonly Seat[];
  onLift(seat: number): void;
}

function Cover({ session, seats, onLift }: CoverProps) {
  const game = session.game.value as Game;
  const waitingFor = session.view.value?.waiting_for ?? [];
  const elsewhere = game.seats.filter(({ seat }) => waitingFor.includes(seat)).map(({ name }) => name);
  const page = useRef<HTMLElement>(null);
  const only = seats.length === 1 ? seats[0] : undefined;
  const ready = useSettled(only?.seat, GUARD_MS);
  useLayoutEffect(() => {
    // It may reveal the last player's secrets.
    toast.value = null;
    show(null);
    page.current?.querySelector("h1")?.focus();
  }, []);
  return (
    <main ref={page} class="notice cover">
      {only && <SeatBadge color={only.color} />}
      <h1 tabIndex={-1}>
        {only ? rich("cover.heading", { name: <bdi>{only.name}</bdi> }) : t("cover.anyone")}
      </h1>
      <p>
        {only || elsewhere.length === 0 ? t("cover.hint") : t("cover.waiting", { names: list(elsewhere) })}
      </p>
      <TableNotices session={session} />
      {seats.map(({ seat, name }) => (
        <button
          key={seat}
          type="button"
          class="button primary large"
          disabled={!ready}
          onClick={() => onLift(seat)}
        >
          {t("cover.show", { name })}
        </button>
      ))}
      <Link href="/" class="button">
        {t("app.home")}
      </Link>
    </main>
  );
}
