import { lazyWords } from "../i18n";
import { houseRules } from "../i18n/english/house-rules";

export const t = lazyWords(houseRules);
