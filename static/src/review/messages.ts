import { number, shellMessages } from "../i18n";
import history from "../locales/history/en.json";
import review from "../locales/review/en.json";

export const t = shellMessages({ history, review });

export function percent(chance: number): string {
  return number(chance, { style: "percent" });
}
