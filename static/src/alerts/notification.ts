import { list, t } from "../i18n";
import { presetName } from "../titles/names";

/** As the server pushes it. */
export interface Alert {
  type: "turn" | "respond" | "reissue";
  game: string;
  preset: string;
  others: string[];
}

const HEADINGS = { turn: "alerts.turn", respond: "alerts.respond", reissue: "notice.reissue_alert" } as const;

/**
 * The page and the worker build the same notification. Its tag starts with the game's id, and a later alert
 * replaces an earlier of the same tag.
 */
export function notificationOf(alert: Alert): [title: string, options: NotificationOptions] {
  const game = presetName(alert.preset);
  return [
    t(HEADINGS[alert.type]),
    {
      body: t("alerts.body", { game, others: list(alert.others) }),
      tag: alert.type === "reissue" ? `${alert.game} seat` : alert.game,
      icon: "/icon-192.png",
      data: Date.now(),
    },
  ];
}
