import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { SettingsIcon } from "../art/icons";
import { t } from "../i18n";
import { DialogButton } from "../ui/Dialog";
import { hintsSeen, sound, THEMES, theme } from "./settings";

export function SettingsButton() {
  return (
    <DialogButton label={t("settings.heading")} icon={<SettingsIcon />}>
      <Settings />
    </DialogButton>
  );
}

/** This browser's own choices. A title adds its own as children. */
export function Settings({ children }: { children?: ComponentChildren }) {
  return (
    <div class="settings">
      <fieldset class="choices">
        <legend>{t("settings.theme")}</legend>
        {THEMES.map((name) => (
          <label key={name} class="choice">
            <input
              type="radio"
              name="theme"
              checked={theme.value === name}
              onChange={() => {
                theme.value = name;
              }}
            />
            {t(`settings.theme.${name}`)}
          </label>
        ))}
      </fieldset>
      <Switch label={t("settings.sound")} value={sound} />
      {children}
      <button
        type="button"
        class="button"
        disabled={hintsSeen.value.length === 0}
        onClick={() => {
          hintsSeen.value = [];
        }}
      >
        {t("settings.hints")}
      </button>
      <p class="hint">{t(isSecureContext ? "settings.install" : "settings.install_needs_https")}</p>
    </div>
  );
}

export function Switch({ label, value }: { label: string; value: Signal<boolean> }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={value.value}
        onChange={({ currentTarget }) => {
          value.value = currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}
