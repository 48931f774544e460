import type { ComponentChildren } from "preact";
import { lazyWords } from "../i18n";
import { account } from "../i18n/english/account";

export const t = lazyWords(account);
/** A message whose values may be elements. */
export const rich: (...message: Parameters<typeof t>) => ComponentChildren = t;
export type MessageKey = Parameters<typeof t>[0];
