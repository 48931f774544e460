import { useState } from "preact/hooks";
import type { Game, Preset } from "../api/types";
import { apartFromBoard, loadPresets, optionsOf } from "../lobby/house-rules";
import { rebased, type Values } from "../lobby/option-choices";
import { t } from "../lobby/option-messages";
import { useLoaded } from "../shell/useLoaded";
import { type Mix, mixes } from "./requests";
import { SaveMix } from "./SaveMix";

interface Props {
  game: Game;
  preset: Preset;
  change(options: Values): void;
}

/** For a player in a lobby: keeping its house rules and, as its host, putting a saved mix in their place. */
export function LobbyMixes({ game, preset, change }: Props) {
  const presets = useLoaded(loadPresets).value;
  const [added, setAdded] = useState<Mix[]>([]);
  const fitting = [...added, ...(useLoaded(mixes.mine).value ?? [])].filter(
    (mix) => presets?.find(({ id }) => id === mix.preset)?.title === game.title,
  );
  // What merely suits a board of someone's own is no part of a mix, and a mix leaves it be.
  const [usual, suited] = [optionsOf(preset), optionsOf(preset, game)];
  const here = (mix: Mix) => apartFromBoard(rebased(mix.options, usual, suited), game);
  const toSave = { ...game, options: rebased(game.options, suited, usual) };
  const inUse = fitting.find((mix) =>
    Object.entries(here(mix)).every(
      ([name, value]) => JSON.stringify(game.options[name]) === JSON.stringify(value),
    ),
  );
  return (
    <div class="lobby-mixes">
      {game.you_host && fitting.length > 0 && (
        <select
          aria-label={t("mix.use")}
          value={inUse?.id ?? ""}
          onChange={({ currentTarget }) =>
            change(here(fitting.find(({ id }) => id === currentTarget.value) as Mix))
          }
        >
          <option value="" disabled>
            {t("mix.use")}
          </option>
          {fitting.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <SaveMix label={t("mix.save")} of={toSave} named onSaved={(mix) => setAdded([mix, ...added])} />
    </div>
  );
}
