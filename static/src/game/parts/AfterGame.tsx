import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/http";
import type { Game } from "../../api/types";
import { DownloadIcon } from "../../art/icons";
import { t } from "../../i18n";
import { go, Link } from "../../shell/router";
import { useBusy } from "../../shell/useBusy";
import { HistoryIcon } from "../icons";
import { read, requests } from "../requests";
import { handOnly, lookAt } from "../screen";

/** For the foot of a title's score sheet. */
export function AfterGame({ game }: { game: Game }) {
  return (
    <div class="after-game">
      <div aria-live="polite">
        <Rematch game={game} />
      </div>
      <div class="after-game-row">
        <button type="button" class="button" onClick={() => lookAt(0)}>
          <HistoryIcon /> {t("rematch.history")}
        </button>
        <RecordLink game={game} />
      </div>
    </div>
  );
}

export function RecordLink({ game }: { game: Game }) {
  return (
    <a class="button" href={api.recordUrl(game.id)} download>
      <DownloadIcon /> {t("game.record")}
    </a>
  );
}

export function Rematch({ game }: { game: Game }) {
  const { busy, run } = useBusy();
  const offer = useOffer(game.rematch_id);
  const seated = game.your_seats.length > 0;

  const button = (label: string, edit: boolean, more: { class: string; "aria-label"?: string }) => (
    <button type="button" disabled={busy} onClick={() => run(() => ask(game, edit))} {...more}>
      {label}
    </button>
  );

  if (offer === undefined || (!offer && !seated)) return null;
  if (!offer)
    return (
      <div class="after-game-row">
        {button(t("rematch.ask"), false, { class: "button primary" })}
        {button(t("rematch.edit"), true, { class: "button", "aria-label": t("rematch.edit_label") })}
      </div>
    );
  const invited = offer.status === "lobby" && offer.your_seats.some((seat) => !offer.seats[seat]?.ready);
  const name = offer.seats.find(({ host }) => host)?.name ?? "";
  return (
    <div class="after-game-row rematch-offer">
      <p>
        {offer.status !== "lobby"
          ? t("rematch.begun")
          : offer.you_host
            ? t("rematch.yours")
            : t("rematch.offer", { name, same: offer.starts_when_ready })}
      </p>
      {invited ? (
        button(t("rematch.accept"), false, { class: "button primary" })
      ) : (
        <Link href={`/games/${offer.id}`} class="button primary">
          {t("rematch.open")}
        </Link>
      )}
    </div>
  );
}

async function ask(game: Game, edit: boolean): Promise<void> {
  const { id } = await requests.rematch(game.id, edit);
  if (handOnly.value === game.id) handOnly.value = id;
  go(`/games/${id}`);
}

/** The rematch on offer: null if there is none, or it was called off, and undefined until that is known. */
function useOffer(id: string | null): Game | null | undefined {
  const [known, setKnown] = useState<{ id: string; offer: Game | null }>();
  useEffect(() => {
    if (!id) return;
    read<Game>(id, "").then(
      (offer) => setKnown({ id, offer: offer.status === "abandoned" ? null : offer }),
      () => setKnown({ id, offer: null }),
    );
  }, [id]);
  return id ? (known?.id === id ? known.offer : undefined) : null;
}
