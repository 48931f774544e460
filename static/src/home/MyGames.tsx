import { useEffect } from "preact/hooks";
import type { Schemas } from "../api/types";
import { t } from "../i18n";
import { lazy } from "../shell/lazy";
import { useDocumentTitle } from "../shell/useDocumentTitle";
import { GameLink } from "./GameLink";
import { ownSeat } from "./own-seat";
import { useGameList } from "./useGameList";

const REFRESH_MS = 20_000;

const RecoveryOffer = lazy(
  async () => (await import("../account/RecoveryOffer")).RecoveryOffer,
  () => null,
);

export function MyGames({ player }: { player: string }) {
  const { games, refresh, showMore } = useGameList();
  useEffect(() => {
    // Nobody asked, so a failure is not reported. The list of open tables shows a lost connection.
    const quietly = () => refresh().catch(() => {});
    const timer = setInterval(quietly, REFRESH_MS);
    addEventListener("focus", quietly);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", quietly);
    };
  }, []);
  const count = games.filter((game) => game.your_turn).length;
  useDocumentTitle(count > 0 ? t("app.title_waiting", { count }) : t("app.name"));

  if (games.length === 0) return null;
  return (
    <>
      <section class="panel my-games" aria-labelledby="my-games">
        <h2>
          <span id="my-games">{t("home.my_games")}</span>
          {count > 0 && <span class="tag">{t("home.waiting", { count })}</span>}
        </h2>
        <ul>
          {games.map((game) => (
            <GameLink
              key={game.id}
              game={game}
              status={statusOf(game)}
              tag={t(`home.status.${statusOf(game)}`)}
            />
          ))}
        </ul>
        {showMore && (
          <button type="button" class="button" onClick={showMore}>
            {t("home.more")}
          </button>
        )}
      </section>
      <RecoveryOffer player={player} />
    </>
  );
}

function statusOf(game: Schemas["ListedGame"]) {
  const own = ownSeat(game);
  if (game.status === "lobby" && game.your_seats.some((seat) => !game.seats[seat]?.ready)) return "rematch";
  if (game.paused) return "paused";
  if (game.your_turn) return "your_turn";
  if (game.uploaded) return "record";
  return own && game.winners?.includes(own.seat) ? "won" : game.status;
}
