import { useSignal } from "@preact/signals";
import { tOr, tSupplied } from "../i18n";
import { itemsInPlay, valueInWords } from "./house-rules";
import type { FieldProps } from "./Options";
import type { Item } from "./option-choices";
import { t } from "./option-messages";

/** Which of many things are in play. A tick means in, whether the option lists those or the others. */
export function OptionSet({ form: { game, values, change }, name, schema, changed }: FieldProps) {
  // Ticks come faster than the server confirms them.
  const unconfirmed = useSignal<string[] | null>(null);
  const chosen = unconfirmed.value ?? (values[name] as string[]);
  const items = schema.items?.oneOf ?? [];
  const inPlay = itemsInPlay(schema, chosen, values);

  async function put(some: readonly Item[], inside: boolean) {
    const ids = some.map((item) => item.const);
    const others = chosen.filter((id) => !ids.includes(id));
    const wanted = inside === Boolean(schema["x-leaves-out"]) ? others : [...others, ...ids];
    unconfirmed.value = wanted;
    await change({ [name]: wanted });
    if (unconfirmed.value === wanted) unconfirmed.value = null;
  }

  function card(item: Item) {
    const needs = item["x-needs"];
    const barred = needs !== undefined && !values[needs];
    return (
      <label key={item.const} class="pick">
        <input
          type="checkbox"
          disabled={!game.you_host || barred}
          checked={inPlay.includes(item)}
          onChange={({ currentTarget }) => put([item], currentTarget.checked)}
        />
        <b>{tSupplied(`card.${item.const}.title`, item.title)}</b>
        <small>
          {barred
            ? t("house.needs", { name: tOr(`option.${needs}`, needs) })
            : tSupplied(`card.${item.const}.text`, item.description)}
        </small>
      </label>
    );
  }

  return (
    <details class="option-set" data-changed={changed}>
      <summary>
        {t("house.rule", {
          name: tOr(`option.${name}`, name),
          value: valueInWords(name, schema, chosen, values),
        })}
      </summary>
      <p class="hint">{tOr(`option.${name}.hint`, schema.description ?? "")}</p>
      {[...new Set(items.map((item) => item["x-group"]))].map((group) => {
        const members = items.filter((item) => item["x-group"] === group);
        return (
          <fieldset key={group} class="picks">
            <legend>{tOr(`option.items.${group}`, "")}</legend>
            {game.you_host && members.length > 1 && (
              <div class="picks-all">
                <button type="button" onClick={() => put(members, true)}>
                  {t("house.all")}
                </button>
                <button type="button" onClick={() => put(members, false)}>
                  {t("house.none")}
                </button>
              </div>
            )}
            <div class="picks-grid">{members.map(card)}</div>
          </fieldset>
        );
      })}
    </details>
  );
}
