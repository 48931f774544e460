import type { ComponentChildren } from "preact";
import { lazyWords } from "../../../i18n";
import { railwayScoring } from "../../../i18n/english/railway-scoring";

export const t = lazyWords(railwayScoring);
/** A message whose values may be elements. */
export const rich: (...message: Parameters<typeof t>) => ComponentChildren = t;
