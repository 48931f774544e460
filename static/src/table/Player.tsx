import type { ComponentChildren } from "preact";
import type { Seat } from "../api/types";
import type { Feed } from "../game/feed";
import { SeatMark, SeatStatus } from "../game/parts/SeatMarks";
import { number, t } from "../i18n";
import { SeatBadge } from "../ui/SeatBadge";
import type { Pointing } from "./pointing";
import "./players.css";

interface Props {
  feed: Feed;
  seat: Seat;
  current: boolean;
  score: number;
  /** The total if the game ended now, and how that is said. */
  projected: { points: number; label: string } | null;
  pointing: Pointing;
  children: ComponentChildren;
}

/** One item of a list of class `players`. */
export function Player({ feed, seat, current, score, projected, pointing, children }: Props) {
  const you = seat.seat === feed.view.peek()?.you;
  return (
    <li
      class="player"
      style={{ "--seat": `var(--seat-${seat.color})` }}
      aria-current={current}
      data-you={you}
      {...pointing}
    >
      <span class="player-name">
        <SeatBadge color={seat.color} />
        <bdi>{seat.name}</bdi>
        <SeatMark session={feed.live} seat={seat} />
        {you && <span class="tag">{t("seat.you")}</span>}
      </span>
      {!feed.past && <SeatStatus session={feed.live} seat={seat} />}
      <span class="player-score">
        <span class="count count-score" {...imageLabel(t("players.score", { count: score }))}>
          {number(score)}
        </span>
        {projected && (
          <small class="projected" {...imageLabel(projected.label)}>
            {t("players.projected_short", { points: number(projected.points) })}
          </small>
        )}
      </span>
      {children}
    </li>
  );
}

/** Attributes that label a bare figure or a picture. */
export function imageLabel(label: string) {
  return { role: "img", "aria-label": label, title: label } as const;
}
