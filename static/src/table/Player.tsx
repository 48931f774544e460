import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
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
  /** A figure or two, for the strip on a small screen. The first is the last to give way. */
  brief?: ComponentChildren;
  children: ComponentChildren;
}

const InStrip = createContext(false);

/** A small screen's row of players. It opens the whole list. */
export function PlayerStrip(props: { open: boolean; onToggle(): void; children: ComponentChildren }) {
  return (
    <div class="player-strip">
      <InStrip.Provider value={true}>{props.children}</InStrip.Provider>
      <button
        type="button"
        aria-label={t("players.open")}
        aria-expanded={props.open}
        onClick={props.onToggle}
      />
    </div>
  );
}

/** One item of a list of class `players`. */
export function Player({ feed, seat, current, score, projected, pointing, brief, children }: Props) {
  // A review may show another seat's view.
  const you = seat.seat === (feed.past ? feed.live.you.peek() : feed.view.peek()?.you);
  const inStrip = useContext(InStrip);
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
        {you && !inStrip && <span class="tag">{t("seat.you")}</span>}
      </span>
      {!feed.past && <SeatStatus session={feed.live} seat={seat} />}
      <span class="player-score">
        <span class="count count-score" {...imageLabel(t("players.score", { count: score }))}>
          {number(score)}
        </span>
        {projected && !inStrip && (
          <small class="projected" {...imageLabel(projected.label)}>
            {t("players.projected_short", { points: number(projected.points) })}
          </small>
        )}
      </span>
      {inStrip ? <span class="player-brief">{brief}</span> : children}
    </li>
  );
}

/** Attributes that label a bare figure or a picture. */
export function imageLabel(label: string) {
  return { role: "img", "aria-label": label, title: label } as const;
}
