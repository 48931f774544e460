import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { api } from "../api/http";
import type { Preset } from "../api/types";
import { BotIcon, PeopleIcon } from "../art/icons";
import { t } from "../i18n";
import { openLobby } from "../lobby/last-choices";
import { playBots } from "../lobby/play-bots";
import { ensurePlayer, NameField } from "../shell/NameField";
import { go } from "../shell/router";
import { recall, remember } from "../shell/storage";
import { useBusy } from "../shell/useBusy";
import { botLevel, LEVELS } from "../ui/SeatBadge";
import "./start.css";

const USUAL_BOTS = 2;

interface Props {
  preset: Preset;
  /** Those of a mix. */
  terms?: { board?: string; options: Record<string, unknown> };
  /** Whether this browser is a player already. */
  named: boolean;
  children: ComponentChildren;
}

/** Starts a game against bots, or opens a lobby. */
export function StartForm({ preset, terms, named, children }: Props) {
  const { busy, run } = useBusy();
  const bots = useSignal(USUAL_BOTS);
  const level = useSignal(LEVELS.find((name) => name === recall("level")) ?? LEVELS[0]);
  const { min, max } = preset.players;
  const botCounts = Array.from({ length: max - min + 1 }, (_, index) => min - 1 + index);
  const botCount = Math.min(bots.value, max - 1);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const alone = (event.submitter as HTMLButtonElement | null)?.value !== "friends";
    run(async () => {
      await ensurePlayer(form);
      // No form shows the choices of a game against bots, so it takes none of the last lobby's.
      const game = await (alone
        ? playBots(preset.id, terms, botCount, level.value)
        : terms
          ? api.create(preset.id, terms)
          : openLobby(preset.id));
      go(`/games/${game.id}`);
    });
  }

  return (
    <form class="panel new-game" onSubmit={onSubmit}>
      {children}
      <div class="start">
        {!named && <NameField waits />}
        <button type="submit" class="button dark large" value="friends" disabled={busy}>
          <PeopleIcon /> {t("home.invite")}
        </button>
        <button type="submit" class="button primary large" value="bots" disabled={busy}>
          <BotIcon /> {t("home.play_bots")}
        </button>
      </div>
      <div class="opponents">
        <fieldset class="choices">
          <legend>{t("home.opponents")}</legend>
          {botCounts.map((count) => (
            <label key={count} class="choice">
              <input
                type="radio"
                name="bots"
                checked={botCount === count}
                onChange={() => {
                  bots.value = count;
                }}
              />
              {count}
            </label>
          ))}
        </fieldset>
        <fieldset class="choices levels" aria-describedby="level-hint">
          <legend>{t("lobby.level")}</legend>
          {LEVELS.map((name) => (
            <label key={name} class="choice">
              <input
                type="radio"
                name="level"
                checked={level.value === name}
                onChange={() => {
                  level.value = name;
                  remember("level", name);
                }}
              />
              {botLevel(name)}
            </label>
          ))}
        </fieldset>
        <p id="level-hint" class="hint">
          {t(`lobby.level.${level.value}`)}
        </p>
      </div>
    </form>
  );
}
