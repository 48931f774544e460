import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Game } from "../api/types";
import type { Session } from "../game/session";
import { type Alert, notificationOf } from "./notification";
import { alertsOn, renew, worker } from "./subscription";

/** As for the server's pushes: a shorter countdown is over before anyone could come back. */
const SHORTEST_COUNTDOWN_SECONDS = 120;
/** A countdown's frame comes just after the patch that starts it. */
const SETTLE_MS = 500;

/** Notifies when the game comes to wait for this player while its tab is hidden. */
export function useTurnAlerts(session: Session): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const dismiss = () => void withdraw(session.id);
    const stop = computed(() => awaited(session)).subscribe((type) => {
      clearTimeout(timer);
      if (!type) dismiss();
      else if (document.hidden) timer = setTimeout(() => notify(session, type), SETTLE_MS);
    });
    const onVisibility = () => document.hidden || dismiss();
    document.addEventListener("visibilitychange", onVisibility);
    renew();
    return () => {
      stop();
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [session]);
}

function awaited({ game, view, countdown }: Session): Alert["type"] | null {
  if (game.value?.status !== "playing" || game.value.paused) return null;
  const { your_seats, seats } = game.value;
  if (!view.value?.waiting_for.some((seat) => your_seats.includes(seat) && !seats[seat]?.away)) return null;
  if (!countdown.value) return "turn";
  return countdown.value.seconds < SHORTEST_COUNTDOWN_SECONDS ? null : "respond";
}

async function notify(session: Session, type: Alert["type"]): Promise<void> {
  if (!document.hidden || !alertsOn()) return;
  const { id, preset, seats, your_seats } = session.game.peek() as Game;
  const others = seats.filter(({ seat }) => seat !== your_seats[0]).map(({ name }) => name);
  // Through the worker, as phones have no `new Notification`.
  await (await worker()).showNotification(...notificationOf({ type, game: id, preset, others }));
}

async function withdraw(tag: string): Promise<void> {
  if (!alertsOn()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications({ tag })) ?? []) notification.close();
}
