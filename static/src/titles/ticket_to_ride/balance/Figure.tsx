import { type Estimate, type Flag, type Form, t } from "./messages";

export function Figure({ estimate, form }: { estimate: Estimate | null; form: Form }) {
  if (!estimate) return <>–</>;
  return (
    <span class="balance-figure">
      <b>{form(estimate.value)}</b>{" "}
      <small>{t("balance.interval", { low: form(estimate.low), high: form(estimate.high) })}</small>
    </span>
  );
}

export function Tag({ flag }: { flag: Flag }) {
  return flag && <span class="balance-flag">{t(`balance.flag.${flag}`)}</span>;
}
