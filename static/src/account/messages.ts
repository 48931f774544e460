import { type RichText, shellMessages } from "../i18n";
import account from "../locales/account/en.json";

export const t = shellMessages({ account });
/** A message whose values may be elements. */
export const rich: RichText<typeof t> = t;
export type MessageKey = Parameters<typeof t>[0];
