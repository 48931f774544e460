import { useSignal } from "@preact/signals";
import { api, reasonOf } from "../api/http";
import type { Player } from "../api/types";
import { Backdrop } from "../shell/Backdrop";
import { deviceName } from "../shell/device";
import { Failure, Loading } from "../shell/Notices";
import { say } from "../shell/toast";
import { useBusy } from "../shell/useBusy";
import { useDocumentTitle } from "../shell/useDocumentTitle";
import { useLoaded } from "../shell/useLoaded";
import { useSecretInLink } from "../shell/useSecretInLink";
import { Form, textOf } from "../ui/Form";
import { rich, t } from "./messages";
import { RecoveryCode } from "./RecoveryCode";
import { account } from "./requests";
import { switchPlayer } from "./switch-player";
import "./account.css";

/** A link only fills the form in: a preview of it in a chat app must not use up its code. */
export function SignIn({ stranger }: { stranger?: boolean }) {
  const code = useSecretInLink();
  const { value: loaded, failure } = useLoaded(api.session);
  // Only the server knows whether the code is another player's, and so whether this one would be lost.
  const atRisk = useSignal<Player | null>(null);
  const player = atRisk.value ?? loaded;
  useDocumentTitle(t("app.title_page", { page: t("sign_in.heading") }));

  function submit(form: HTMLFormElement) {
    return signIn(form).catch((error) => {
      const { code, params } = reasonOf(error);
      if (code !== "no_recovery_code") throw error;
      atRisk.value = params as unknown as Player;
    });
  }

  if (failure) return <Failure reason={failure} retry />;
  if (player === undefined) return <Loading />;
  return (
    <Backdrop class="account">
      <section class="panel sign-in">
        <h1>{t("sign_in.heading")}</h1>
        {stranger && <p>{t("sign_in.stranger")}</p>}
        <Form submit={submit} action={player ? t("sign_in.replace", player) : t("sign_in.submit")}>
          <label class="field secret">
            <span>{t("sign_in.code")}</span>
            <input
              key={code.value}
              name="code"
              defaultValue={code.value ?? ""}
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              aria-describedby="code-hint"
            />
          </label>
          <p id="code-hint" class="hint">
            {t("sign_in.hint")}
          </p>
          {player && <p class="warning">{rich("sign_in.warning", { name: <bdi>{player.name}</bdi> })}</p>}
          {atRisk.value && <KeepOrGiveUp key={atRisk.value.id} player={atRisk.value} />}
        </Form>
      </section>
    </Backdrop>
  );
}

function KeepOrGiveUp({ player }: { player: Player }) {
  const code = useSignal<string | null>(null);
  const { run } = useBusy();
  async function make() {
    code.value = (await account.recoveryCode()).code;
  }
  if (code.value) return <RecoveryCode code={code.value} />;
  return (
    <>
      <p role="alert">{t("sign_in.no_code", player)}</p>
      <button type="button" class="button dark recover" onClick={() => run(make)}>
        {t("sign_in.keep", player)}
      </button>
      <label class="give-up">
        <input type="checkbox" name="give_up" value={player.id} required />
        {t("sign_in.give_up", player)}
      </label>
    </>
  );
}

async function signIn(form: HTMLFormElement): Promise<void> {
  // Someone may paste the whole link.
  const code = textOf(form, "code").replace(/^.*#/, "");
  const player = await account.signIn(code, deviceName(), new FormData(form).get("give_up")?.toString());
  await switchPlayer(player);
  say(t("sign_in.done", player), "good");
}
