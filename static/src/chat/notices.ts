import { useEffect } from "preact/hooks";
import type { Session } from "../game/session";
import { t, tOr } from "../i18n";
import { say } from "../shell/toast";
import type { Message } from "./log";

export function noticeText({ notice, about, text }: Message): string {
  return tOr(`notice.${notice}`, text, { name: about ?? "" });
}

/** These stay on the table for as long as they hold, so they need no toast. */
const STANDING: Message["notice"][] = ["paused", "abandoned", "abandon_proposed"];

/** Shows the server's notices as they happen, whether or not the chat is open. */
export function useNotices(session: Session): void {
  useEffect(() => {
    const past = session.chat.latest.peek();
    const everHeld = new Set<number | null>();
    const stops = [
      session.you.subscribe((seat) => everHeld.add(seat)),
      session.chat.latest.subscribe((message) => {
        const game = session.game.peek();
        if (!game || message === past || !message?.notice || STANDING.includes(message.notice)) return;
        const ousted = message.notice === "seat_claimed" && everHeld.has(message.seat);
        if (ousted && game.your_seats.length === 0) say(t("table.seat_lost"));
        else say(noticeText(message), "good");
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [session]);
}
