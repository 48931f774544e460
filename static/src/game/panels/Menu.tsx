import { AlertsSwitch } from "../../alerts/AlertsSwitch";
import type { Game } from "../../api/types";
import { HomeIcon, SettingsIcon } from "../../art/icons";
import { Link } from "../../shell/router";
import { attempt } from "../../shell/toast";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { ShareableLink } from "../../ui/Copyable";
import { ChatIcon, HistoryIcon } from "../icons";
import { lazyPart } from "../lazy-part";
import { RecordLink } from "../parts/AfterGame";
import { maySetPace } from "../parts/TableControls";
import { requests } from "../requests";
import { handOnly, lookAt, moveHash, show, showChat, showReview } from "../screen";
import type { Session } from "../session";
import { closeDialog, closing, Item, Tick } from "./controls";
import { DeleteRecord } from "./DeleteRecord";
import { Hosting } from "./Hosting";
import { t } from "./messages";

const BackToTournament = lazyPart(async () => (await import("../../tournaments/AtTable")).BackToTournament);

export function Menu({ session, game, hands }: { session: Session; game: Game; hands: boolean }) {
  const own = game.status === "playing" ? game.seats[session.you.value ?? -1] : undefined;
  const playing = own !== undefined && own.away !== "resigned";
  const watchable = !game.tournament?.sealed;
  return (
    <div class="table-menu">
      <div class="menu-items">
        {game.tournament && <BackToTournament game={game} />}
        <Item onClick={closing(() => showReview(null, session.version.peek()))}>
          <HistoryIcon /> {t("menu.history")}
        </Item>
        {game.played_on?.game_id && (
          <Link href={`/games/${game.played_on.game_id}${moveHash(game.played_on.version)}`} class="button">
            {t("menu.earlier_game")}
          </Link>
        )}
        {!game.uploaded && (
          <Item onClick={closing(() => showChat(true))}>
            <ChatIcon /> {t("chat.heading")}
          </Item>
        )}
        {playing && game.interrupts && (
          <Item
            onClick={() => {
              lookAt(null);
              show("orders");
            }}
          >
            {t("orders.heading")}
          </Item>
        )}
        <Item onClick={() => show("settings")}>
          <SettingsIcon /> {t("settings.heading")}
        </Item>
        {game.your_seats.length > 0 && <Item onClick={() => show("notes")}>{t("menu.notes")}</Item>}
        <Item onClick={() => show("shuffle")}>{t("menu.shuffle")}</Item>
        {playing && game.settings.clock === "days" && (
          <Item onClick={() => show("days_off")}>{t("menu.days_off")}</Item>
        )}
        {game.status === "finished" && <RecordLink game={game} />}
        {game.status === "playing" && watchable && (
          <a class="button" href={`/games/${game.id}/tv`} target="_blank" rel="noopener">
            {t("menu.tv")}
          </a>
        )}
        <Link href="/" class="button">
          <HomeIcon /> {t("app.home")}
        </Link>
      </div>
      <div>
        {maySetPace(game) && (
          <Tick
            label={t("table.faster")}
            on={game.fast_bots}
            onChange={(fast) => attempt(() => requests.pace(game.id, fast))}
          />
        )}
        {playing && hands && (
          <Tick
            label={t("menu.hand_only")}
            on={handOnly.value === game.id}
            onChange={(only) => {
              handOnly.value = only ? game.id : null;
            }}
          />
        )}
        {playing && <AlertsSwitch />}
      </div>
      {watchable && <ShareableLink label={t("menu.watch_link")} link={game.watch_link} />}
      {game.status === "playing" && <Hosting game={game} />}
      {game.you_host && game.uploaded && <DeleteRecord game={game} />}
      {game.status === "playing" && (playing || game.you_host) && (
        <div class="menu-items menu-grave">
          {playing && (
            <ConfirmButton
              label={t("menu.resign")}
              warning={t("menu.resign_sure", own)}
              action={t("menu.resign_confirm")}
              confirm={() => requests.resign(game.id, own.seat).then(closeDialog)}
            />
          )}
          {game.you_host && (
            <ConfirmButton
              label={t("menu.abandon")}
              warning={t(game.unseated_host ? "menu.abandon_at_once" : "menu.abandon_sure")}
              action={t("menu.abandon_confirm")}
              confirm={() => requests.abandon(game.id).then(closeDialog)}
            />
          )}
        </div>
      )}
    </div>
  );
}
