import { useSignal } from "@preact/signals";
import { recall, remember } from "../shell/storage";
import { useBusy } from "../shell/useBusy";
import { useLoaded } from "../shell/useLoaded";
import { t } from "./messages";
import { Panel } from "./Panel";
import { offered, RecoveryCode } from "./RecoveryCode";
import { account } from "./requests";

/** The id of the player who has answered the offer in this browser. */
const ANSWERED = "recovery-offer";

async function hasCode(): Promise<boolean> {
  return (await account.tokens()).some(({ kind }) => kind === "recovery");
}

/** Offers a recovery code to a player who has none, until they take it or turn it down. */
export function RecoveryOffer({ player }: { player: string }) {
  const answered = useSignal(recall(ANSWERED) === player);
  const needless = useLoaded(async () => answered.value || hasCode()).value ?? true;
  const { run } = useBusy();
  const code = offered.value?.player === player && offered.value.code;

  async function make() {
    // A code that another tab has made meanwhile may be on paper already, and a new one would end it.
    if (await hasCode()) close();
    else offered.value = { player, code: (await account.recoveryCode()).code };
  }

  function close() {
    remember(ANSWERED, player);
    answered.value = true;
    offered.value = null;
  }

  if (!code && (needless || answered.value)) return null;
  return (
    <Panel heading={t("me.offer")} class="recovery-offer">
      <p class="hint">{t("me.offer.why")}</p>
      <div role="status">
        {code ? (
          <RecoveryCode code={code}>
            <button type="button" class="button" onClick={({ detail }) => detail < 2 && close()}>
              {t("me.offer.done")}
            </button>
          </RecoveryCode>
        ) : (
          <div class="actions">
            <button type="button" class="button dark recover" onClick={() => run(make)}>
              {t("me.recovery.make")}
            </button>
            <button type="button" class="button" onClick={close}>
              {t("me.offer.decline")}
            </button>
          </div>
        )}
      </div>
    </Panel>
  );
}
