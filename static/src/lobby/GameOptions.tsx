import type { Game, Preset, Schemas } from "../api/types";
import { tIn } from "../i18n";
import { LobbyMixes } from "../mixes/LobbyMixes";
import { lazy } from "../shell/lazy";
import { TITLES } from "../titles";
import { apartFromBoard, optionsOf, usePreset } from "./house-rules";
import { type Choices, keepChoices } from "./last-choices";
import { t } from "./messages";
import { Options } from "./Options";
import { departures, type OptionsSchema, standard } from "./option-choices";
import { lobby } from "./requests";
import { useChange } from "./useChange";

const PICKERS = new Map(
  TITLES.map(({ id, boardPicker }) => [
    id,
    boardPicker && { option: boardPicker.option, Picker: lazy(boardPicker.load, () => null) },
  ]),
);

/** The title's options and the table's settings, from the preset's schemas. The host can change them. */
export function GameOptions({ game }: { game: Game }) {
  const preset = usePreset(game.preset);
  return preset ? <Forms game={game} preset={preset} /> : null;
}

function Forms({ game, preset }: { game: Game; preset: Preset }) {
  const options = optionsOf(preset, game);
  const settings = preset.settings as unknown as OptionsSchema;
  const send = useChange();
  const choicesIn = (game: Game): Choices => ({
    options: departures(options, apartFromBoard(game.options, game)),
    settings: departures(settings, { ...game.settings }),
  });
  async function configure(terms: Schemas["GameChange"]) {
    const after = await lobby.configure(game.id, terms);
    // Options that suit someone's own board would spoil the next game on the preset's.
    keepChoices(preset.id, { ...choicesIn(after), ...(after.board && { options: {} }) });
  }
  const change = (choices: Partial<Choices>) => send(() => configure(choices));
  const boards = PICKERS.get(game.title);
  const chosen = choicesIn(game);
  const note = tIn(game.title, "title.note", "");
  const isStandard = Object.keys({ ...chosen.options, ...chosen.settings }).length === 0;

  return (
    <section class="panel options" aria-labelledby="options">
      <h2 id="options">{t("lobby.options")}</h2>
      {note && <p class="hint">{note}</p>}
      {boards && <boards.Picker game={game} choose={(board) => configure({ board })} />}
      <Options
        kind="option"
        except={boards?.option}
        game={game}
        schema={options}
        values={game.options}
        change={(options) => change({ options })}
      />
      {(game.you_host || game.your_seats.length > 0) && (
        <LobbyMixes game={game} preset={preset} change={(options) => change({ options })} />
      )}
      <h2>{t("lobby.settings")}</h2>
      <Options
        kind="setting"
        game={game}
        schema={settings}
        values={{ ...game.settings }}
        change={(settings) => change({ settings })}
      />
      {game.you_host && !isStandard && (
        <div class="remembered">
          {!game.board && <p class="hint">{t("lobby.remembered")}</p>}
          <button
            type="button"
            class="button"
            onClick={() =>
              change({ options: apartFromBoard(standard(options), game), settings: standard(settings) })
            }
          >
            {t("lobby.reset")}
          </button>
        </div>
      )}
    </section>
  );
}
