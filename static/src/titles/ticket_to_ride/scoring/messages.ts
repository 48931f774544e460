import { type RichText, titleMessages } from "../../../i18n";
import scoring from "../locales/scoring/en.json";

export const t = titleMessages("ticket_to_ride", { scoring });
/** A message whose values may be elements. */
export const rich: RichText<typeof t> = t;
