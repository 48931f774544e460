import { type RichText, titleMessages } from "../../../i18n";
import map from "../locales/map/en.json";
import review from "../locales/review/en.json";

export const t = titleMessages("ticket_to_ride", { map, review });
export const rich: RichText<typeof t> = t;
