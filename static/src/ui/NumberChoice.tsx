import { Icon } from "../art/Icon";
import { shellMessages } from "../i18n";
import numbers from "../locales/numbers/en.json";
import "./number-choice.css";

const t = shellMessages({ numbers });

interface Props {
  label: string;
  /** What may be chosen, in rising order. It may have gaps. */
  values: readonly number[];
  value: number;
  /** A value in words, such as "3 shares". */
  text(value: number): string;
  onChange(value: number): void;
}

/** Picks one of some numbers, by a step or a slide. The slider is its only stop for the keyboard. */
export function NumberChoice({ label, values, value, text, onChange }: Props) {
  const at = values.indexOf(value);
  const pick = (index: number) => onChange(values[index] ?? value);
  const step = (by: number, name: string, line: string) => (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      aria-label={name}
      aria-disabled={values[at + by] === undefined}
      onClick={() => pick(at + by)}
    >
      <Icon line={line} />
    </button>
  );
  return (
    <div class="number-choice">
      {step(-1, t("number.less"), "M5 12h14")}
      <b aria-hidden="true">{text(value)}</b>
      {step(1, t("number.more"), "M5 12h14M12 5v14")}
      <input
        type="range"
        min={0}
        max={values.length - 1}
        value={at}
        aria-label={label}
        aria-valuetext={text(value)}
        onInput={(event) => pick(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
