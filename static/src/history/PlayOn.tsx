import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, create } from "../api/http";
import type { Game } from "../api/types";
import { BotIcon } from "../art/icons";
import { ensurePlayer, NameField } from "../shell/NameField";
import { go } from "../shell/router";
import { useLoaded } from "../shell/useLoaded";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { botLevel, LEVELS } from "../ui/SeatBadge";
import { t } from "./messages";
import type { Replay } from "./replay";

/** Starts a game against bots at the move that is on show. At the end of the game, `children` lead back from it. */
export function PlayOnButton({ replay, children }: { replay: Replay; children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const over = replay.view.value?.result !== null;
  return (
    <>
      <button type="button" class="button play-on" onClick={() => setOpen(true)}>
        <BotIcon /> {t("play_on.open")}
      </button>
      {open && (
        <Dialog heading={t("play_on.heading")} onClose={() => setOpen(false)}>
          {over ? (
            <div class="form">
              <p>{t("play_on.over")}</p>
              {children}
            </div>
          ) : (
            <Terms replay={replay} />
          )}
        </Dialog>
      )}
    </>
  );
}

function Terms({ replay }: { replay: Replay }) {
  const { seats } = replay.game.value as Game;
  const [version, view] = [replay.version.value, replay.view.value];
  const stranger = useLoaded(api.session).value === null;
  const [seat, setSeat] = useState(view?.you ?? view?.waiting_for[0] ?? 0);
  const hadBots = seats.some(({ bot }) => bot);
  const [level, setLevel] = useState(hadBots ? "" : "medium");

  async function start(form: HTMLFormElement) {
    await ensurePlayer(form);
    const { id } = await create<Game>(`/games/${replay.id}/play-on`, { version, seat, level: level || null });
    go(`/games/${id}`);
  }

  return (
    <Form submit={start} action={t("play_on.start")} working={t("play_on.starting")}>
      <p>{t("play_on.about", { move: replay.stepOf(version) })}</p>
      {stranger && <NameField waits />}
      <label class="field">
        <span>{t("play_on.seat")}</span>
        <select value={seat} onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}>
          {seats.map(({ seat, name }) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>{t("play_on.level")}</span>
        <select value={level} onChange={({ currentTarget }) => setLevel(currentTarget.value)}>
          {hadBots && <option value="">{t("play_on.same_level")}</option>}
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {botLevel(level)}
            </option>
          ))}
        </select>
      </label>
    </Form>
  );
}
