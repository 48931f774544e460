import type { Schemas } from "../../../api/types";
import { lazyWords, number } from "../../../i18n";
import { balance } from "../../../i18n/english/balance";

export type Report = Schemas["BalanceReport"];
export type Estimate = Schemas["Estimate"];
export type RouteLine = Schemas["RouteBalance"];
export type Flag = Report["routes" | "tickets" | "seats"][number]["flag"];
export type Form = (value: number) => string;

export const t = lazyWords(balance);

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export const percent: Form = (value) => number(value, { style: "percent" });
export const tenths: Form = (value) => number(value, TENTHS);
export const signedTenths: Form = (value) => number(value, { ...TENTHS, signDisplay: "exceptZero" });

export function routeName({ name, tracks }: RouteLine): string {
  return tracks > 1 ? t("balance.double", { name, tracks }) : name;
}
