import { titleMessages } from "../../../i18n";
import boards from "../locales/boards/en.json";
import names from "../locales/names/en.json";

export const t = titleMessages("ticket_to_ride", { boards, names });
