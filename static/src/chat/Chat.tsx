import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../api/types";
import { CloseIcon } from "../art/icons";
import { MenuIcon } from "../game/icons";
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
  const watching = chat.room.value === "spectators";
  const invited = chat.room.value === "table" && game.your_seats.length === 0 && !game.you_host;

  useEffect(() => chat.markRead(), [chat, messages]);
  useLayoutEffect(() => {
    if (following.current) lines.current?.scrollTo(0, lines.current.scrollHeight);
  }, [messages, asked.value]);

  function line(message: Message, index: number) {
    const { number, player_id: id, name, room, said_at } = message;
    const date = new Date(said_at);
    const previous = new Date(messages[index - 1]?.said_at ?? Date.now());
    const theirs = game.seats.filter(({ player_id }) => id && player_id === id);
    const seat = theirs.find((one) => one.name === name) ?? theirs.find(({ guest }) => !guest);
    const other = id && muting.me && id !== muting.me.id ? { id, name: name ?? "" } : null;
    const time = <time dateTime={said_at}>{t("chat.time", { date })}</time>;
    return (
      <Fragment key={number}>
        {date.toDateString() !== previous.toDateString() && <p class="chat-day">{t("chat.day", { date })}</p>}
        {message.notice ? (
          <p class="chat-notice">
            {noticeText(message)} {time}
          </p>
        ) : (
          <div class="chat-line">
            <p>
              {seat && <SeatBadge color={seat.color} />} <bdi class="chat-name">{name}</bdi>{" "}
              {(room === "spectators" ? !watching : !seat) && <span class="tag">{t("chat.spectator")}</span>}{" "}
              <bdi>{message.text}</bdi> {time}
            </p>
            {other && (
              <button
                type="button"
                class="icon-button chat-options"
                aria-label={t("chat.options", other)}
                aria-expanded={asked.value === number}
                onClick={() => {
                  asked.value = asked.value === number ? null : number;
                }}
              >
                <MenuIcon />
              </button>
            )}
          </div>
        )}
        {other && asked.value === number && <MuteChoices game={game} muting={muting} speaker={other} />}
      </Fragment>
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
        {watching && !game.you_barred && <p class="hint">{t("chat.spectators_hint")}</p>}
        {invited && <p class="hint">{t("chat.lobby_hint")}</p>}
        {!watching && !invited && chat.room.value && messages.length === 0 && (
          <p class="hint">{t("chat.empty")}</p>
        )}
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
