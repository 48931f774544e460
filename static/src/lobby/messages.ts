import { type RichText, shellMessages } from "../i18n";
import lobby from "../locales/lobby/en.json";

export const t = shellMessages({ lobby });
/** A message whose values may be elements. */
export const rich: RichText<typeof t> = t;
