import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { COLOR_SYMBOLS } from "../../colors";
import { t } from "../messages";
import { useEditor } from "../model/editor";
import type { RouteColor } from "../model/suggestions";

interface TypedProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/**
 * What is typed is shown as it is, and `take` passes it on if it is a value. If it is none, the draft goes back
 * to what it held before the typing began: "120" must not leave the 12 that it went through.
 */
function useTyping(value: string, take: (input: HTMLInputElement) => boolean) {
  const editor = useEditor();
  const [typed, setTyped] = useState<string | null>(null);
  return {
    value: typed ?? value,
    onFocus: () => editor.history.endRun(),
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      setTyped(currentTarget.value);
      if (!take(currentTarget)) editor.cancelRun();
    },
    onBlur() {
      setTyped(null);
      editor.history.endRun();
    },
    // Undo changes the value under the field.
    onKeyDown: (event: KeyboardEvent) => historyStep(event) && setTyped(null),
  };
}

export function historyStep({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyboardEvent): "undo" | "redo" | null {
  if (!(ctrlKey || metaKey) || altKey) return null;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : null;
}

export function NameInput({ label, value, onChange, most }: TypedProps<string> & { most: number }) {
  const typing = useTyping(value, (input) => {
    const name = input.value.trim().replace(/\s+/g, " ");
    if (name && name !== value) onChange(name);
    return name !== "";
  });
  return <input name="title" aria-label={label} maxLength={most} autocomplete="off" data-edits {...typing} />;
}

interface NumberProps extends Omit<TypedProps<number>, "value"> {
  value: number | undefined;
  min: number;
  max: number;
  step?: number | "any";
  /** Whether it may be left empty. */
  onClear?(): void;
}

export function NumberField({ label, value, onChange, onClear, ...range }: NumberProps) {
  const [refused, setRefused] = useState(false);
  const typing = useTyping(String(value ?? ""), (input) => {
    const { valid } = input.validity;
    // An empty field, or a lone minus sign, is only on its way to a number.
    setRefused(!valid && input.value !== "");
    if (valid && input.value) onChange(input.valueAsNumber);
    else if (valid) onClear?.();
    return valid;
  });
  const { min, max, step } = range;
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input type="number" data-edits required={!onClear} {...range} {...typing} />
      </label>
      {refused && (
        <p class="warning editor-refused" role="alert">
          {t("editor.number_refused", { label, whole: step !== "any", min, max })}
        </p>
      )}
    </>
  );
}

export function CityField({ label, value, onChange, except }: TypedProps<string> & { except?: string }) {
  const cities = [...useEditor().draft.value.cities].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <label class="field">
      <span>{label}</span>
      <select required value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {!cities.some(({ id }) => id === value) && (
          <option value={value}>{value || t("editor.choose")}</option>
        )}
        {cities.map(({ id, name }, index) => (
          <option key={index} value={id} disabled={id === except}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ChoicesProps<Value> extends TypedProps<Value> {
  name: string;
  among: readonly Value[];
  face?(value: Value): ComponentChildren;
}

export function Choices<Value extends string | number>({
  label,
  name,
  value,
  among,
  face,
  onChange,
}: ChoicesProps<Value>) {
  return (
    <fieldset class={`choices editor-${name}`}>
      <legend>{label}</legend>
      {among.map((choice) => (
        <label key={choice} class="choice">
          <input
            type="radio"
            name={name}
            value={choice}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {face?.(choice) ?? choice}
        </label>
      ))}
    </fieldset>
  );
}

export function Tick({
  label,
  value,
  onChange,
  children,
}: TypedProps<boolean> & { children?: ComponentChildren }) {
  return (
    <label class="choice">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children} {label}
    </label>
  );
}

export function Swatch({ color }: { color: RouteColor }) {
  const light = ["red", "green", "blue", "black"].includes(color);
  return (
    <svg class="editor-swatch" viewBox="-9 -9 18 18" aria-hidden="true">
      <rect x={-8.5} y={-8.5} width={17} height={17} rx={3} style={{ fill: `var(--card-${color})` }} />
      {color !== "grey" && <path d={COLOR_SYMBOLS[color]} data-light={light || undefined} />}
    </svg>
  );
}

export function Action({
  onClick,
  children,
  ...rest
}: {
  onClick(): void;
  children: ComponentChildren;
  class?: string;
  "aria-disabled"?: boolean;
}) {
  return (
    <button type="button" {...rest} class={`button ${rest.class ?? ""}`} onClick={onClick}>
      {children}
    </button>
  );
}
