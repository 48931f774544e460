import type { Schemas } from "../../../api/types";
import { number, titleMessages } from "../../../i18n";
import balance from "../locales/balance/en.json";

export type Report = Schemas["BalanceReport"];
export type Estimate = Schemas["Estimate"];
export type RouteLine = Schemas["RouteBalance"];
export type Flag = Report["routes" | "tickets" | "seats"][number]["flag"];
export type Form = (value: number) => string;

export const t = titleMessages("ticket_to_ride", { balance });

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const percent: Form = (value) => number(value, { style: "percent" });
export const tenths: Form = (value) => number(value, TENTHS);
export const signedTenths: Form = (value) => number(value, { ...TENTHS, signDisplay: "exceptZero" });

export function routeName({ name, tracks }: RouteLine): string {
  return tracks > 1 ? t("balance.double", { name, tracks }) : name;
}
