import { useEffect, useRef } from "preact/hooks";
import { api } from "../../api/http";
import type { Game, Schemas } from "../../api/types";
import { DownloadIcon } from "../../art/icons";
import { list, t } from "../../i18n";
import { go, Link } from "../../shell/router";
import { useBusy } from "../../shell/useBusy";
import { meant } from "../../ui/tap-guard";
import { HintIcon, HistoryIcon } from "../icons";
import { lazyPart } from "../lazy-part";
import { requests } from "../requests";
import { handOnly, lookAt, lookingAt, showReview } from "../screen";
import type { Session } from "../session";

const NextRound = lazyPart(async () => (await import("../../tournaments/AtTable")).NextRound);

type Offer = Schemas["RematchOffer"];

const Challenge = lazyPart(
  async () => (await import("../../community/AfterGameChallenge")).AfterGameChallenge,
);

/** Opens the viewer's own review, or a spectator's of the first seat, at the move that is on show. */
export function ReviewButton({ session }: { session: Session }) {
  const open = () =>
    meant() && showReview(session.you.peek() ?? 0, lookingAt.peek() ?? session.version.peek());
  return (
    <button type="button" class="button dark review-button" onClick={open}>
      <HintIcon /> {t("game.review")}
    </button>
  );
}

/** For the end of a score sheet. They scroll with it, as only the rematch stays in view. */
export function AfterGameLinks({ game }: { game: Game }) {
  return (
    <div class="after-game after-game-links">
      <button type="button" class="button" onClick={() => lookAt(0)}>
        <HistoryIcon /> {t("rematch.history")}
      </button>
      <RecordLink game={game} />
      {game.your_seats.length > 0 &&
        game.seats.filter((seat) => seat.player_id).length > game.your_seats.length && (
          <Challenge game={game} />
        )}
    </div>
  );
}

export function RecordLink({ game }: { game: Game }) {
  if (game.tournament?.sealed) return null;
  return (
    <a class="button" href={api.recordUrl(game.id)} download>
      <DownloadIcon /> {t("game.record")}
    </a>
  );
}

/** One row: how the rematch stands, and what this player can do about it. */
export function Rematch({ game }: { game: Game }) {
  const { rematch: offer } = game;
  useFollowRematch(game);
  if (game.tournament) return <NextRound game={game} />;
  if (!offer && game.your_seats.length === 0) return null;
  return (
    <div class="after-game rematch" data-status={offer?.status}>
      <p aria-live="polite">{offer && offerText(game, offer)}</p>
      <Answers game={game} />
    </div>
  );
}

function Answers({ game }: { game: Game }) {
  const { busy, run } = useBusy();
  const { rematch: offer, rematch_id: id } = game;
  // Keyed, so that a focused "Accept" never turns into another button.
  const button = (name: "ask" | "edit" | "accept" | "decline" | "withdraw", work: () => Promise<unknown>) => (
    <button
      key={name}
      type="button"
      class={name === "ask" || name === "accept" ? "button primary" : "button"}
      aria-label={name === "edit" ? t("rematch.edit_label") : undefined}
      disabled={busy}
      onClick={() => run(work)}
    >
      {t(`rematch.${name}`)}
    </button>
  );
  const ask = (edit: boolean) => async () => enter(game, await requests.rematch(game.id, edit));
  const decline = () => requests.declineRematch(game.id);

  if (!offer || !id || offer.status === "declined" || offer.status === "called_off")
    return game.your_seats.length > 0 ? (
      <>
        {button("ask", ask(false))}
        {button("edit", ask(true))}
      </>
    ) : null;
  if (includesMe(game, offer.waiting))
    return (
      <>
        {button("decline", decline)}
        {/* By its own id, so that an offer which has just been called off is not made anew. */}
        {button("accept", async () => enter(game, await requests.acceptRematch(id)))}
      </>
    );
  return (
    <>
      {includesMe(game, offer.accepted) && button("withdraw", decline)}
      <Link href={`/games/${id}`} class={includesMe(game, offer.declined) ? "button" : "button primary"}>
        {t("rematch.open")}
      </Link>
    </>
  );
}

function offerText(game: Game, offer: Offer): string {
  const { status, host, changed, accepted, declined } = offer;
  if (status === "begun" || status === "called_off") return t(`rematch.${status}`);
  if (includesMe(game, declined)) return t("rematch.you_declined");
  if (status === "declined") {
    const people = game.seats.filter(({ seat, guest }) => declined.includes(seat) && !guest);
    return t("rematch.declined", { names: list(people.map(({ name }) => name)) });
  }
  if (includesMe(game, accepted)) return t("rematch.yours");
  const name = game.seats[host ?? -1]?.name;
  return name ? t("rematch.offer", { name, same: !changed }) : t("rematch.offered");
}

function includesMe(game: Game, seats: readonly number[]): boolean {
  return game.your_seats.some((seat) => seats.includes(seat));
}

/** Whoever accepted, and came back to look at the scores, is taken to the new game as it begins. */
function useFollowRematch(game: Game): void {
  const { rematch: offer, rematch_id: id } = game;
  const hadAccepted = useRef(false);
  useEffect(() => {
    if (id && offer?.status === "begun" && hadAccepted.current) enter(game, { id, status: "playing" });
    hadAccepted.current = offer?.status === "offered" && includesMe(game, offer.accepted);
  }, [offer]);
}

function enter(game: Game, { id, status }: Pick<Game, "id" | "status">): void {
  if (status === "abandoned" || location.pathname.includes(id)) return;
  if (handOnly.value === game.id) handOnly.value = id;
  go(`/games/${id}`);
}
