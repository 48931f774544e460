import type { Preset } from "../api/types";
import { t } from "../i18n";
import { presetName, presetText, titleName } from "../titles/names";

interface Props {
  presets: readonly Preset[];
  chosen: Preset;
  choose(id: string): void;
}

function shortName({ id, name }: Pick<Preset, "id" | "name">): string {
  return presetText(id, "short", presetName(id, name));
}

/** Every preset is one tap away, under its title. Only the chosen one is described. */
export function Presets({ presets, chosen, choose }: Props) {
  return (
    <fieldset class="presets" aria-describedby="preset-hint">
      <legend class="visually-hidden">{t("home.preset")}</legend>
      {[...new Set(presets.map(({ title }) => title))].map((title) => (
        <fieldset key={title}>
          <legend>{titleName(title)}</legend>
          {presets
            .filter((preset) => preset.title === title)
            .map(({ id, name }) => (
              <label key={id} class="choice">
                <input
                  type="radio"
                  name="preset"
                  value={id}
                  checked={id === chosen.id}
                  onChange={() => choose(id)}
                />
                {shortName({ id, name })}
              </label>
            ))}
        </fieldset>
      ))}
      <p id="preset-hint" class="hint" aria-live="polite">
        <b>{t("home.preset.chosen", { name: shortName(chosen) })}</b> {presetText(chosen.id, "hint", "")}
      </p>
    </fieldset>
  );
}
