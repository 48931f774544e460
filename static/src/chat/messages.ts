import { shellMessages } from "../i18n";
import chat from "../locales/chat/en.json";

export const t = shellMessages({ chat });
