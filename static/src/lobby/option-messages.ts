import { shellMessages } from "../i18n";
import options from "../locales/options/en.json";

export const t = shellMessages({ options });
