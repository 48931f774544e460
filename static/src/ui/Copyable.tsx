import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { CheckIcon, CopyIcon, ShareIcon } from "../art/icons";
import { t } from "../i18n";
import { say } from "../shell/toast";
import { DialogButton } from "./Dialog";
import { IconButton } from "./IconButton";
import { QrCode } from "./QrCode";
import "./copyable.css";

const COPIED_MS = 3_000;

const QrIcon = () => (
  <Icon
    line="M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4Z"
    solid="M13 13h3v3h-3ZM18 13h3v3h-3ZM15.5 16h3v2h-3ZM13 18h3v3h-3ZM18 18h3v3h-3Z"
  />
);

export function ShareableLink({ label, link }: { label: string; link: string }) {
  return (
    <Copyable label={label} text={link} action={t("lobby.copy")}>
      <DialogButton label={t("qr.show")} icon={<QrIcon />}>
        <div class="qr-sheet">
          <QrCode text={link} label={t("qr.label")} />
          <b>{label}</b>
          <p>{t("qr.hint")}</p>
        </div>
      </DialogButton>
      {"share" in navigator && (
        // It rejects when the player closes the sheet, which is no fault.
        <IconButton label={t("lobby.share")} onClick={() => navigator.share({ url: link }).catch(() => {})}>
          <ShareIcon />
        </IconButton>
      )}
    </Copyable>
  );
}

interface Props {
  label: string;
  text: string;
  action?: string;
  children?: ComponentChildren;
}

export function Copyable({ label, text, action = t("me.copy"), children }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);

  async function onCopy() {
    copied.value = await copy(input.current as HTMLInputElement);
    if (!copied.value) say(t("lobby.copy_by_hand"));
    setTimeout(() => {
      copied.value = false;
    }, COPIED_MS);
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="link-row">
        <input
          id={id}
          ref={input}
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="button dark" onClick={onCopy}>
          {copied.value ? <CheckIcon /> : <CopyIcon />} {copied.value ? t("lobby.copied") : action}
        </button>
        {children}
      </div>
    </div>
  );
}

async function copy(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`, but still has the older command.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand("copy");
  }
}
