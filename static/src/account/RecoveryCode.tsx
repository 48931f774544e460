import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Copyable } from "../ui/Copyable";
import { t } from "./messages";
import "./account.css";

/** The code that an offer made. A game may start before it is saved, and the home page then shows it. */
export const offered = signal<{ player: string; code: string } | null>(null);

/** A new recovery code, with the ways to keep it. */
export function RecoveryCode({ code, children }: { code: string; children?: ComponentChildren }) {
  return (
    <div class="secret">
      <Copyable label={t("me.recovery.yours")} text={code} />
      <p class="warning">{t("me.recovery.keep")}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => download(code)}>
          {t("me.recovery.download")}
        </button>
        {children}
      </div>
    </div>
  );
}

function download(code: string): void {
  const text = t("me.recovery.file", { code, address: location.origin });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = "branchline-recovery-code.txt";
  link.click();
}
