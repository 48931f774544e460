import { useSignal } from "@preact/signals";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../api/types";
import { CloseIcon } from "../art/icons";
import type { Session } from "../game/session";
import { IconButton } from "../ui/IconButton";
import { SeatBadge } from "../ui/SeatBadge";
import { Composer } from "./Composer";
import type { Message } from "./log";
import { MuteChoices, MutedList, useMuting } from "./Muting";
import { t } from "./messages";
import { noticeText } from "./notices";
import "./chat.css";

/** Within this many pixels of the end, the reader is following, and a new message scrolls into view. */
const FOLLOWING_PX = 60;

export function Chat({ session, onClose }: { session: Session; onClose?(): void }) {
  const heading = useId();
  const game = session.game.value as Game;
  const { chat } = session;
  const messages = chat.messages.value;
  const muting = useMuting(session);
  const asked = useSignal<number | null>(null);
  const lines = useRef<HTMLElement>(null);
  const following = useRef(true);
  const watching = chat.room.value !== "table" && game.your_seats.length === 0;

  useEffect(() => chat.markRead(), [chat, messages]);
  useLayoutEffect(() => {
    if (following.current) lines.current?.scrollTo(0, lines.current.scrollHeight);
  }, [messages, asked.value]);

  function line(message: Message) {
    const { number, player_id: id, name, room, said_at } = message;
    const when = t("chat.when", { date: new Date(said_at) });
    if (message.notice)
      return (
        <p key={number} class="chat-notice" title={when}>
          {noticeText(game, message)}
        </p>
      );
    const seat = game.seats.find(({ player_id, guest }) => id && player_id === id && !guest);
    const other = id && muting.me && id !== muting.me.id ? { id, name: name ?? "" } : null;
    return (
      <div key={number} class="chat-line" title={when}>
        {seat && <SeatBadge color={seat.color} />}{" "}
        {other ? (
          <button
            type="button"
            class="chat-name"
            aria-expanded={asked.value === number}
            title={t("chat.options", other)}
            onClick={() => {
              asked.value = asked.value === number ? null : number;
            }}
          >
            <bdi>{name}</bdi>
          </button>
        ) : (
          <bdi class="chat-name">{name}</bdi>
        )}{" "}
        {room === "spectators" && !watching && <span class="tag">{t("chat.spectator")}</span>}{" "}
        <bdi>{message.text}</bdi>
        {other && asked.value === number && <MuteChoices game={game} muting={muting} speaker={other} />}
      </div>
    );
  }

  return (
    <section
      class="panel chat"
      aria-labelledby={heading}
      onKeyDown={(event) => {
        // What is typed here is no command to the table.
        event.stopPropagation();
        if (event.key === "Escape") onClose?.();
      }}
    >
      <div class="chat-heading">
        <h2 id={heading}>{t(watching ? "chat.spectators" : "chat.heading")}</h2>
        {onClose && (
          <IconButton label={t("chat.close")} onClick={onClose}>
            <CloseIcon />
          </IconButton>
        )}
      </div>
      <section
        ref={lines}
        class="chat-lines"
        aria-live="polite"
        aria-label={t("chat.messages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
        }}
      >
        {watching && <p class="hint">{t("chat.spectators_hint")}</p>}
        {!watching && messages.length === 0 && <p class="hint">{t("chat.empty")}</p>}
        {messages.map(line)}
      </section>
      <MutedList game={game} muting={muting} />
      <Composer
        session={session}
        me={muting.me}
        focus={onClose !== undefined}
        onSent={() => {
          following.current = true;
        }}
      />
    </section>
  );
}
