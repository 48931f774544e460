import type { ComponentChildren } from "preact";
import type { Game, Seat } from "../api/types";
import { CrownIcon } from "../art/icons";
import { type Feed, isRevealed } from "../game/feed";
import { AfterGameLinks, Rematch, ReviewButton } from "../game/parts/AfterGame";
import { list, number, signed, t } from "../i18n";
import { SeatBadge } from "../ui/SeatBadge";
import { compact } from "./dock/dock";
import type { Pointing } from "./pointing";
import "./score.css";

interface SheetProps {
  feed: Feed;
  winners: readonly number[];
  note?: string | null;
  /** Each player's `Account`, best first. */
  children: ComponentChildren;
  chart?: ComponentChildren;
}

export function Sheet({ feed, winners, note, children, chart }: SheetProps) {
  const game = feed.game.value as Game;
  const names = list(winners.map((seat) => game.seats[seat]?.name ?? ""));
  const wonAlone = winners.length === 1 && winners[0] === game.your_seats[0] && game.your_seats.length === 1;
  // On a small screen nothing stays in view, so the rematch comes straight after the totals.
  const rest = (
    <>
      {chart}
      {!feed.past && <AfterGameLinks game={game} />}
    </>
  );
  return (
    <section class="panel score-sheet" aria-label={t("score.label")}>
      <header>
        <CrownIcon />
        <h2>{wonAlone ? t("score.you_win") : t("score.wins", { count: winners.length, names })}</h2>
        {note && <p class="hint">{note}</p>}
      </header>
      {children}
      {!compact.value && rest}
      {!feed.past && (
        <footer>
          <Rematch game={game} />
          {isRevealed(game) && (
            <div class="after-game">
              <ReviewButton session={feed.live} />
            </div>
          )}
        </footer>
      )}
      {compact.value && rest}
    </section>
  );
}

interface AccountProps {
  feed: Feed;
  seat: Seat;
  rank: number;
  total: number;
  /** A word after the name, for what sets the rank apart from the total. */
  tag?: string;
  open: boolean;
  children: ComponentChildren;
}

export function Account({ feed, seat, rank, total, tag, open, children }: AccountProps) {
  // By the log, as the seats of an uploaded record do not say.
  const events = feed.log.all.value as readonly { type?: string; seat?: number; version: number }[];
  const since = events.map((event) => event.type).lastIndexOf("played_on") + 1;
  const resigned = events.slice(since).some((event) => event.type === "resigned" && event.seat === seat.seat);
  return (
    <details class="account" data-seat={seat.seat} open={open && !compact.value} onKeyDown={stepThroughRows}>
      <summary>
        <span class="account-rank">{t("score.rank", { rank })}</span>
        <SeatBadge color={seat.color} />
        <bdi>{seat.name}</bdi>
        {resigned && <span class="tag">{t("score.resigned")}</span>}
        {tag && <span class="tag">{tag}</span>}
        <span class="account-total">{number(total)}</span>
      </summary>
      {children}
    </details>
  );
}

/** The arrow keys go through an account, so that Tab goes from total to total and on to Rematch. */
function stepThroughRows(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const rows = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("summary, .account-row")];
  rows[rows.indexOf(event.target as HTMLElement) + step]?.focus();
}

interface RowProps {
  main?: boolean;
  points?: number;
  pointing?: Pointing;
  children: ComponentChildren;
}

/** One line of an account. Pointing at it shows on the map where the points came from. */
export function AccountRow({ main, points, pointing, children }: RowProps) {
  return (
    <button type="button" class="account-row" tabIndex={-1} data-main={main} {...pointing}>
      <span>{children}</span>
      {points !== undefined && (
        <span class="account-points" data-lost={points < 0}>
          {signed(points)}
        </span>
      )}
    </button>
  );
}
