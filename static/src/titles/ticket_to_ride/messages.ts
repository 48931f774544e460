import { type RichText, titleMessages } from "../../i18n";
import main from "./locales/en.json";
import map from "./locales/map/en.json";

// The server sends the cards' English with the game, so only a translation is fetched.
const cards = {};

export const t = titleMessages("ticket_to_ride", { main, map, cards });
/** A message whose values may be elements. */
export const rich: RichText<typeof t> = t;
