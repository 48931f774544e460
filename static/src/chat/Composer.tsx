import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { reasonOf } from "../api/http";
import type { Game, Player } from "../api/types";
import { requests } from "../game/requests";
import type { Session } from "../game/session";
import { ensurePlayer, NameField } from "../shell/NameField";
import { Link } from "../shell/router";
import { showError } from "../shell/toast";
import { useBusy } from "../shell/useBusy";
import { t } from "./messages";

const MAX_MESSAGE = 500;

interface Props {
  session: Session;
  /** Null for a stranger, and undefined until that is known. */
  me: Player | null | undefined;
  focus: boolean;
  onSent(): void;
}

/** The field to type in, or the reason why there is none. */
export function Composer(props: Props) {
  const { session, me } = props;
  const game = session.game.value as Game;
  if (me === undefined) return null;
  if (me === null) return <Introduction session={session} />;
  if (game.you_barred) return <p class="hint">{t("error.barred")}</p>;
  if (game.muted.some(({ id }) => id === me.id)) return <p class="hint">{t("error.muted")}</p>;
  if (session.chat.room.value !== null) return <MessageForm {...props} />;
  return (
    <div class="chat-introduction">
      <p class="hint">{t("chat.own_watch_link")}</p>
      <Link href="/" class="button">
        {t("chat.find_seat")}
      </Link>
    </div>
  );
}

function MessageForm({ session, focus, onSent }: Props) {
  const { seats, your_seats } = session.game.value as Game;
  const input = useRef<HTMLInputElement>(null);
  const { draft } = session.chat;
  const warning = useId();
  const sending = useRef(Promise.resolve());
  // On a shared device, whoever holds it speaks unless another is picked.
  const picked = useSignal<number | null>(null);
  const holder = session.you.value;
  const speakers = seats.filter(({ seat }) => your_seats.includes(seat));
  const speaker = speakers.find(({ seat }) => seat === (picked.value ?? holder)) ?? speakers[0];
  // The server counts code points.
  const excess = [...draft.value.trim()].length - MAX_MESSAGE;

  useLayoutEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  useLayoutEffect(() => {
    picked.value = null;
  }, [holder]);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const text = draft.value.trim();
    if (!text || [...text].length > MAX_MESSAGE) return;
    // At once, as the next key may come before the next render.
    (input.current as HTMLInputElement).value = draft.value = "";
    onSent();
    // One at a time, so that quick messages keep their order.
    sending.current = sending.current.then(async () => {
      try {
        session.chat.hear(await requests.say(session.id, text, speakers.length > 1 ? speaker?.seat : null));
      } catch (error) {
        const reason = reasonOf(error);
        showError(reason);
        if (reason.code !== "invalid_message") draft.value = `${text} ${draft.value}`.trimEnd();
      }
    });
  }

  return (
    <form class="chat-form field" onSubmit={onSubmit}>
      {excess > 0 && (
        <p id={warning} class="chat-too-long" role="alert">
          {t("chat.too_long", { excess, most: MAX_MESSAGE })}
        </p>
      )}
      {speakers.length > 1 && (
        <select
          aria-label={t("chat.speaker")}
          value={speaker?.seat}
          onChange={({ currentTarget }) => {
            picked.value = Number(currentTarget.value);
          }}
        >
          {speakers.map(({ seat, name }) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      )}
      <input
        ref={input}
        aria-label={t("chat.message")}
        aria-invalid={excess > 0}
        aria-describedby={excess > 0 ? warning : undefined}
        placeholder={t("chat.message")}
        value={draft.value}
        onInput={({ currentTarget }) => {
          draft.value = currentTarget.value;
        }}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button type="submit" class="button dark" disabled={excess > 0}>
        {t("chat.send")}
      </button>
    </form>
  );
}

/** A spectator needs no name until they want to speak. */
function Introduction({ session }: { session: Session }) {
  const { busy, run } = useBusy();
  const open = useSignal(false);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (!open.value) open.value = true;
    else run(() => ensurePlayer(form).then(() => session.reconnect()));
  }

  return (
    <form class="chat-introduction" onSubmit={onSubmit}>
      {open.value && <NameField />}
      <button type="submit" class="button" disabled={busy}>
        {t("chat.join")}
      </button>
    </form>
  );
}
