import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../api/http";
import type { Game, Player } from "../api/types";
import { requests } from "../game/requests";
import type { Session } from "../game/session";
import { attempt } from "../shell/toast";
import { t } from "./messages";

/** Who this browser is, and whose messages it has chosen not to see. */
export function useMuting(session: Session) {
  const me = useSignal<Player | null | undefined>(undefined);
  const hidden = useSignal<readonly Player[]>([]);
  const live = session.connection.value === "live";

  async function load() {
    me.value = await api.session();
    hidden.value = me.value ? await requests.muted() : [];
  }

  useEffect(() => {
    // A failure means that the connection is down, and its return asks again.
    if (live) load().catch(() => {});
  }, [live]);

  const hide = (player: Player, muted: boolean) =>
    attempt(async () => {
      await requests.mute(player.id, muted);
      await Promise.all([load(), session.chat.fetchAll()]);
    });
  return { me: me.value, hidden: hidden.value, hide };
}

interface Props {
  game: Game;
  muting: ReturnType<typeof useMuting>;
}

export function MuteChoices({ game, muting, speaker }: Props & { speaker: Player }) {
  const silenced = game.muted.some(({ id }) => id === speaker.id);
  return (
    <div class="chat-choices">
      <button type="button" class="button" onClick={() => muting.hide(speaker, true)}>
        {t("chat.mute")}
      </button>
      {game.you_host && !silenced && (
        <button
          type="button"
          class="button"
          onClick={() => attempt(() => requests.silence(game.id, speaker.id, true))}
        >
          {t("chat.silence")}
        </button>
      )}
    </div>
  );
}

export function MutedList({ game, muting }: Props) {
  const silenced = game.you_host ? game.muted : [];
  const count = silenced.length + muting.hidden.length;
  if (count === 0) return null;
  return (
    <details class="chat-muted">
      <summary>{t("chat.muted", { count })}</summary>
      <div class="chat-choices">
        {muting.hidden.map((player) => (
          <button key={player.id} type="button" class="button" onClick={() => muting.hide(player, false)}>
            {t("chat.unmute", player)}
          </button>
        ))}
        {silenced.map((player) => (
          <button
            key={`host:${player.id}`}
            type="button"
            class="button"
            onClick={() => attempt(() => requests.silence(game.id, player.id, false))}
          >
            {t("chat.unsilence", player)}
          </button>
        ))}
      </div>
    </details>
  );
}
