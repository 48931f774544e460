import { presetName } from "../titles/names";
import { apartFromBoard, type GameOrMix, houseRulesIn, optionsOf, usePreset } from "./house-rules";
import { t } from "./option-messages";
import "./house-rules.css";

interface Props {
  of: GameOrMix;
}

function useHouseRules(of: GameOrMix) {
  const preset = usePreset(of.preset);
  return preset && houseRulesIn(optionsOf(preset, of), apartFromBoard(of.options, of));
}

/** What differs from the preset, each with its line of explanation. */
export function HouseRules({ of }: Props) {
  const rules = useHouseRules(of);
  if (!rules) return null;
  const base = presetName(of.preset);
  const preset = of.board?.name ? t("house.on_board", { preset: base, board: of.board.name }) : base;
  return (
    <section class="house-rules" aria-label={t("house.heading")}>
      <p>{t(rules.length > 0 ? "house.based_on" : "house.standard", { preset })}</p>
      {rules.length > 0 && (
        <ul>
          {rules.map(({ name, text, hint }) => (
            <li key={name}>
              <b>{text}</b> <small>{hint}</small>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** The same at a glance, for someone who is deciding whether to sit down. */
export function HouseRuleTags({ of }: Props) {
  const rules = useHouseRules(of);
  if (!rules?.length) return null;
  return (
    <p class="house-rule-tags">
      <b>{t("house.heading")}</b>
      {rules.map(({ name, text }) => (
        <span key={name} class="tag">
          {text}
        </span>
      ))}
    </p>
  );
}
