import { shellMessages } from "../../i18n";
import menu from "../../locales/menu/en.json";

export const t = shellMessages({ menu });
