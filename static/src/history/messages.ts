import { shellMessages } from "../i18n";
import history from "../locales/history/en.json";

export const t = shellMessages({ history });
