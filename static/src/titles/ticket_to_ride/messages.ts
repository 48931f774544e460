import type { ComponentChildren } from "preact";
import { lazyWords } from "../../i18n";
import { railway } from "../../i18n/english/railway";

export const t = lazyWords(railway);
/** A message whose values may be elements. */
export const rich: (...message: Parameters<typeof t>) => ComponentChildren = t;
