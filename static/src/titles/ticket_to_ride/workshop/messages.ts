import { lazyWords } from "../../../i18n";
import { boardWords } from "../../../i18n/english/boards";

export const t = lazyWords(boardWords);
