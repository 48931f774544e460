import { useSignal } from "@preact/signals";
import { useBusy } from "../shell/useBusy";
import { t } from "./messages";
import { Panel } from "./Panel";
import { offered, RecoveryCode } from "./RecoveryCode";
import { account, type TokensProps } from "./requests";

export function Recovery({ tokens, reload }: TokensProps) {
  const made = tokens.find(({ kind }) => kind === "recovery");
  const code = useSignal<string | null>(null);
  const { run } = useBusy();

  async function make() {
    code.value = (await account.recoveryCode()).code;
    offered.value = null;
    await reload();
  }

  async function revoke(id: string) {
    await account.revoke(id).finally(reload);
    code.value = offered.value = null;
  }

  return (
    <Panel heading={t("me.recovery")}>
      <div role="status">
        {code.value ? (
          <RecoveryCode code={code.value} />
        ) : (
          <p class="hint">
            {made ? t("me.recovery.made", { date: new Date(made.created_at) }) : t("me.recovery.none")}
          </p>
        )}
      </div>
      <div class="actions">
        <button type="button" class="button recover" onClick={({ detail }) => detail < 2 && run(make)}>
          {t(made ? "me.recovery.replace" : "me.recovery.make")}
        </button>
        {made && (
          <button
            type="button"
            class="button"
            onClick={({ detail }) => detail < 2 && run(() => revoke(made.id))}
          >
            {t("me.recovery.revoke")}
          </button>
        )}
      </div>
    </Panel>
  );
}
