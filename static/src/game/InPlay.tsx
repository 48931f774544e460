import { useComputed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import type { Game } from "../api/types";
import { lazy } from "../shell/lazy";
import { Failure, Loading } from "../shell/Notices";
import { useLoaded } from "../shell/useLoaded";
import { loadTitle, type TitleClient } from "../titles";
import { isOver, isRevealed } from "./feed";
import { lazyPart } from "./lazy-part";
import { chatOpen, dialog, lookingAt, reviewing } from "./screen";
import type { Session } from "./session";
import "./game.css";

const History = lazy(async () => (await import("../history/History")).History);
const SharedDevice = lazy(async () => (await import("./Cover")).SharedDevice);
const OpenDevice = lazy(async () => (await import("./Cover")).OpenDevice);
const Panels = lazyPart(async () => (await import("./panels/Panels")).Panels);
const FollowRounds = lazyPart(async () => (await import("../tournaments/AtTable")).FollowRounds);

/** A game from its deal on: the title's table or its history, and what the shell opens around them. */
export function InPlay({ session, game }: { session: Session; game: Game }) {
  const title = useLoaded(() => loadTitle(game.title, session.id));
  // When a seat is taken over, the device may be in other hands than those of the seat that is left.
  const everShared = useRef(false);
  everShared.current ||= game.your_seats.length > 1;
  if (title.failure) return <Failure reason={title.failure} retry />;
  if (!title.value || !session.started.value) return <Loading />;
  const page = <Page session={session} title={title.value} />;
  const shared = everShared.current && game.your_seats.length > 0 && !isOver(game);
  if (!shared) return page;
  const Device = title.value.hands ? SharedDevice : OpenDevice;
  return <Device session={session}>{page}</Device>;
}

function Page({ session, title }: { session: Session; title: TitleClient }) {
  const looksBack = useComputed(() => lookingAt.value !== null).value;
  const revealed = useComputed(() => isRevealed(session.game.value)).value;
  const reviewed = useComputed(() => {
    const game = session.game.value;
    return isRevealed(game) ? game?.seats[reviewing.value ?? -1]?.seat : undefined;
  }).value;
  const inTournament = useComputed(() => Boolean(session.game.value?.tournament)).value;
  // A table with hands is made for one viewer. One without stays as the device goes round, and so does the focus.
  const viewer = title.hands ? session.you.value : null;
  return (
    <div class="game-page" data-chat={chatOpen.value} data-history={looksBack}>
      {reviewed !== undefined ? (
        <title.Review key={reviewed} session={session} title={title} seat={reviewed} />
      ) : looksBack ? (
        <History key={`${session.you.value} ${revealed}`} session={session} title={title} />
      ) : (
        <LiveTable key={viewer} session={session} title={title} />
      )}
      {(dialog.value || chatOpen.value) && <Panels session={session} hands={title.hands} />}
      {inTournament && <FollowRounds session={session} />}
    </div>
  );
}

function LiveTable({ session, title }: { session: Session; title: TitleClient }) {
  return useMemo(() => title.table(session), [session, title]);
}
