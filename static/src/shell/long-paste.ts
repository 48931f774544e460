import { t } from "../i18n";
import { say } from "./toast";

/** A browser cuts a paste to a field's `maxLength` without a word. */
export function warnOfLongPaste({ target: field, clipboardData }: ClipboardEvent): void {
  if (!(field instanceof HTMLInputElement) || field.maxLength < 0) return;
  const kept = field.value.length - ((field.selectionEnd ?? 0) - (field.selectionStart ?? 0));
  const pasted = clipboardData?.getData("text").trimEnd() ?? "";
  if (kept + pasted.length > field.maxLength) say(t("app.paste_cut", { most: field.maxLength }));
}
