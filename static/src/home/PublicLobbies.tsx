import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Game, Player, Schemas } from "../api/types";
import { ReconnectingSocket } from "../game/socket";
import { t } from "../i18n";
import { GameLink } from "./GameLink";

export function PublicLobbies({ player }: { player: Player | null }) {
  const games = useSignal<Game[] | "lost" | null>(null);
  useEffect(() => {
    let failures = 0;
    const socket: ReconnectingSocket = new ReconnectingSocket("/api/v1/lobbies/socket", {
      opened() {},
      doubted: () => socket.open(),
      received(frame) {
        const { type, games: open } = frame as unknown as Schemas["LobbiesFrame"];
        failures = 0;
        if (type === "lobbies") games.value = open;
      },
      lost() {
        // This socket has no heartbeat, so a quiet spell also counts as one loss.
        if (++failures > 1) games.value = "lost";
      },
    });
    return () => socket.close();
  }, []);

  if (games.value === null) return null;
  return (
    <section class="panel public-lobbies" aria-labelledby="public-lobbies">
      <h2 id="public-lobbies">{t("home.public")}</h2>
      {games.value === "lost" || games.value.length === 0 ? (
        <p class="hint">{t(games.value === "lost" ? "home.public.lost" : "home.public.none")}</p>
      ) : (
        <ul>
          {games.value.map((game) => (
            <GameLink
              key={game.id}
              game={game}
              tag={
                game.seats.some((seat) => seat.player_id === player?.id)
                  ? t("home.public.seated")
                  : t("home.public.free", { count: game.players.max - game.seats.length })
              }
              detail={t(`home.clock.${game.settings.clock ?? "none"}`, { ...game.settings })}
            />
          ))}
        </ul>
      )}
    </section>
  );
}
