import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Game, Schemas } from "../../api/types";
import { t } from "../../i18n";
import { attempt } from "../../shell/toast";
import { useBusy } from "../../shell/useBusy";
import { ChatIcon, FasterIcon, HideIcon, HintIcon, HistoryIcon, MenuIcon, UndoIcon } from "../icons";
import { read, requests } from "../requests";
import { chatOpen, hideHand, hint, leftTakeable, lookAt, lookingAt, show, showChat } from "../screen";
import type { Session } from "../session";

export function maySetPace(game: Game): boolean {
  return game.status === "playing" && game.your_seats.length > 0 && game.seats.some(({ bot }) => bot);
}

/** The shell's buttons, for a title's top bar. On a narrow screen the menu stands in for the `spare` ones. */
export function TableControls({ session }: { session: Session }) {
  const game = session.game.value as Game;
  const unread = session.chat.unread.value;
  const live = useComputed(() => lookingAt.value === null).value;
  return (
    <div class="table-controls">
      {game.hints && game.status === "playing" && live && <HintButton session={session} />}
      {hideHand.value && (
        <Control label={t("cover.hide")} onClick={hideHand.value}>
          <HideIcon />
        </Control>
      )}
      {maySetPace(game) && (
        <Control
          label={t("table.faster")}
          spare
          pressed={game.fast_bots}
          onClick={() => attempt(() => requests.pace(game.id, !game.fast_bots))}
        >
          <FasterIcon />
        </Control>
      )}
      <Control
        label={t("history.label")}
        spare
        pressed={!live}
        onClick={() => lookAt(live ? session.version.peek() : null)}
      >
        <HistoryIcon />
      </Control>
      {!game.uploaded && (
        <Control
          label={t("chat.open", { count: unread })}
          spare={(game.hints || hideHand.value !== null) && unread === 0}
          pressed={chatOpen.value}
          onClick={() => showChat(!chatOpen.value)}
        >
          <ChatIcon />
          {unread > 0 && <span class="unread">{Math.min(unread, 99)}</span>}
        </Control>
      )}
      <Control label={t("menu.open")} onClick={() => show("menu")}>
        <MenuIcon />
      </Control>
      <span class="visually-hidden" aria-live="polite">
        {unread > 0 && t("chat.open", { count: unread })}
      </span>
    </div>
  );
}

function HintButton({ session }: { session: Session }) {
  const { busy, run } = useBusy();
  const asked = useComputed(() => {
    const view = session.view.value;
    return !session.halted.value && view?.waiting_for.some((seat) => seat === view.you);
  }).value;
  async function ask() {
    hint.value = await read<Schemas["Hint"]>(session.id, "/hint");
  }
  return (
    <Control label={t("table.hint")} idle={busy || !asked} onClick={() => asked && run(ask)}>
      <HintIcon />
    </Control>
  );
}

interface ControlProps {
  label: string;
  spare?: boolean;
  pressed?: boolean;
  idle?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Control({ label, spare, pressed, idle, ...rest }: ControlProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      data-spare={spare}
      {...rest}
    />
  );
}

/** It comes and goes within seconds, so a title lays it over the board, where it moves nothing. */
export function TakeBack({ session }: { session: Session }) {
  const { busy, run } = useBusy();
  const left = leftTakeable.value;
  const last = left?.game === session.id && left.version === session.version.value ? left : null;
  const mover = last && session.game.value?.your_seats.includes(last.seat) ? last : null;
  const [version, seat] = [mover?.version ?? session.takeable.value, mover?.seat ?? session.you.value];
  const name = seat !== null && seat !== session.you.value && session.game.value?.seats[seat]?.name;
  if (version === null || seat === null || session.halted.value) return null;
  return (
    <button
      type="button"
      class="button take-back"
      disabled={busy}
      onClick={() => run(() => requests.takeBack(session.id, seat, version))}
    >
      <UndoIcon /> {name ? t("table.take_back_for", { name }) : t("table.take_back")}
    </button>
  );
}
