import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../api/types";
import { requests } from "../game/requests";
import type { Session } from "../game/session";
import { ensurePlayer, NameField } from "../shell/NameField";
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

export function Composer({ session, me, focus, onSent }: Props) {
  const { run } = useBusy();
  const input = useRef<HTMLInputElement>(null);
  const known = Boolean(me);
  useLayoutEffect(() => {
    if (focus && known) input.current?.focus();
  }, [focus, known]);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const typed = field.value;
    if (!typed.trim()) return;
    run(async () => {
      onSent();
      session.chat.hear(await requests.say(session.id, typed));
      // A quick typist has begun the next message.
      if (field.value.startsWith(typed)) field.value = field.value.slice(typed.length);
    });
  }

  if (me === undefined) return null;
  if (me === null) return <Introduction session={session} />;
  if (session.game.value?.muted.some(({ id }) => id === me.id)) return <p class="hint">{t("error.muted")}</p>;
  if (session.chat.room.value === null) return null;
  return (
    <form class="chat-form field" onSubmit={onSubmit}>
      <input
        ref={input}
        aria-label={t("chat.message")}
        placeholder={t("chat.message")}
        maxLength={MAX_MESSAGE}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button type="submit" class="button dark">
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
