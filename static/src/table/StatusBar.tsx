import type { ComponentChildren } from "preact";
import type { Game } from "../api/types";
import { EyeIcon, HelpIcon, SettingsIcon } from "../art/icons";
import { Logo } from "../art/Logo";
import type { Feed } from "../game/feed";
import { lazyPart } from "../game/lazy-part";
import { TableControls } from "../game/parts/TableControls";
import { dialog, show } from "../game/screen";
import { t } from "../i18n";
import { Link } from "../shell/router";
import { Settings } from "../shell/Settings";
import { Dialog, DialogButton } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";

const HouseRules = lazyPart(async () => (await import("../lobby/HouseRules")).HouseRules);

interface Props {
  feed: Feed;
  /** The game is held up for this viewer. */
  yours: boolean;
  /** What the title has to say. A pause or an abandoned game says so instead. */
  status: string;
  action?: ComponentChildren;
  /** The `Menus`. */
  children: ComponentChildren;
}

export function StatusBar({ feed, yours, status, action, children }: Props) {
  const connection = feed.connection.value;
  const { spectators } = feed.live.presence.value;
  const game = feed.game.value as Game;
  const halt = game.status === "abandoned" ? "status.abandoned" : game.paused && "status.paused";
  return (
    <header class="status-bar" data-yours={yours}>
      <Link href="/" class="icon-button" label={t("app.home")}>
        <Logo />
      </Link>
      <h1 class="visually-hidden">{t("app.name")}</h1>
      <p class="status" role="status">
        {halt && !feed.past ? t(halt) : status}
      </p>
      {action}
      {spectators > 0 && (
        <span class="tag spectators">
          <EyeIcon />{" "}
          <span>
            {feed.live.you.value === null
              ? t("status.watching")
              : t("game.spectators", { count: spectators })}
          </span>
        </span>
      )}
      <span
        class="connection"
        role="img"
        aria-label={t(`game.connection.${connection}`)}
        title={t(`game.connection.${connection}`)}
      />
      {children}
    </header>
  );
}

/** The children are the title's own settings. */
export function Menus(props: { feed: Feed; rules: ComponentChildren; children?: ComponentChildren }) {
  return (
    <>
      <TableControls session={props.feed.live} />
      <DialogButton label={t("rules.heading")} icon={<HelpIcon />}>
        <HouseRules of={props.feed.game.peek() as Game} />
        {props.rules}
        <p class="hint">
          {t("game.seed_hash")} <code>{props.feed.live.view.peek()?.seed_hash}</code>
        </p>
      </DialogButton>
      <span class="settings-button">
        <IconButton label={t("settings.heading")} onClick={() => show("settings")}>
          <SettingsIcon />
        </IconButton>
      </span>
      {dialog.value === "settings" && (
        <Dialog heading={t("settings.heading")} onClose={() => show(null)}>
          <Settings>{props.children}</Settings>
        </Dialog>
      )}
    </>
  );
}
