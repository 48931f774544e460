import { shellMessages } from "../i18n";
import tv from "../locales/tv/en.json";

export const t = shellMessages({ tv });
