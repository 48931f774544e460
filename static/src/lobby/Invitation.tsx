import { AlertsSwitch } from "../alerts/AlertsSwitch";
import type { Game } from "../api/types";
import { ShareableLink } from "../ui/Copyable";
import { t } from "./messages";
import { lobby } from "./requests";
import { useChange } from "./useChange";

export function Invitation({ game }: { game: Game }) {
  return (
    <div class="invitation">
      <ShareableLink label={t("lobby.link")} link={game.link} />
      {game.link_reach === "loopback" ? (
        <p class="warning">{t("lobby.loopback")}</p>
      ) : (
        <p class="hint">
          {t("lobby.link_hint")} {!isSecureContext && t("lobby.share_needs_https")}
        </p>
      )}
      {new URL(game.link).hostname !== location.hostname && <p class="hint">{t("lobby.other_address")}</p>}
      <Listing game={game} />
    </div>
  );
}

function Listing({ game }: { game: Game }) {
  const change = useChange();
  return (
    <div class="option">
      <label for="public">{t("lobby.public")}</label>
      <label class="tick">
        <input
          id="public"
          type="checkbox"
          aria-describedby="public-hint"
          disabled={!game.you_host}
          checked={game.public}
          onChange={({ currentTarget }) =>
            change(() => lobby.configure(game.id, { public: currentTarget.checked }))
          }
        />
      </label>
      <p id="public-hint" class="hint">
        {t(game.public ? "lobby.public.on" : "lobby.public.off")}
      </p>
    </div>
  );
}

/** The ways to follow the game other than sitting at it. */
export function Watching({ game }: { game: Game }) {
  return (
    <section class="panel watching" aria-labelledby="watching">
      <h2 id="watching">{t("lobby.watchers")}</h2>
      <div>
        <ShareableLink label={t("lobby.watch_link")} link={game.watch_link} />
        <p class="hint">{t("lobby.watch_hint")}</p>
      </div>
      <div>
        <ShareableLink label={t("lobby.tv_link")} link={`${game.link}/tv`} />
        <p class="hint">
          {t("lobby.tv_hint")}{" "}
          <a href={`/games/${game.id}/tv`} target="_blank" rel="noopener">
            {t("lobby.tv_open")}
          </a>
        </p>
      </div>
      <AlertsSwitch />
    </section>
  );
}
