import { number, shellMessages } from "../i18n";
import review from "../locales/review/en.json";

export const t = shellMessages({ review });

export function percent(chance: number): string {
  return number(chance, { style: "percent" });
}
