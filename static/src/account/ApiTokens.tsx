import { useSignal } from "@preact/signals";
import type { Schemas } from "../api/types";
import { MAX_NAME } from "../shell/NameField";
import { attempt } from "../shell/toast";
import { Copyable } from "../ui/Copyable";
import { Form, textOf } from "../ui/Form";
import { t } from "./messages";
import { Entry, EntryButton, Panel } from "./Panel";
import { account, type TokensProps } from "./requests";

export function ApiTokens({ tokens, reload }: TokensProps) {
  const made = useSignal<Schemas["ApiToken"] | null>(null);
  const listed = tokens.filter(({ kind }) => kind === "api");

  async function make(form: HTMLFormElement) {
    made.value = await account.makeToken(textOf(form, "label"));
    form.reset();
    await reload();
  }

  async function revoke(id: string) {
    await account.revoke(id).finally(reload);
    if (made.value?.id === id) made.value = null;
  }

  return (
    <Panel heading={t("me.tokens")}>
      <p class="hint">{t("me.tokens.hint")}</p>
      <Form inline submit={make} action={t("me.tokens.make")}>
        <label class="field">
          <span>{t("me.tokens.label")}</span>
          <input name="label" required maxLength={MAX_NAME} autocomplete="off" />
        </label>
      </Form>
      {made.value && (
        <div class="secret">
          <Copyable label={t("me.tokens.yours")} text={made.value.token} />
          <p class="warning" role="alert">
            {t("me.tokens.keep")}
          </p>
        </div>
      )}
      {listed.length > 0 && (
        <ul>
          {listed.map(({ id, label, created_at }) => (
            <Entry key={id} name={label} since={created_at}>
              <EntryButton
                label={t("me.tokens.revoke")}
                spoken={t("me.tokens.revoke_named", { name: label })}
                onClick={() => attempt(() => revoke(id))}
              />
            </Entry>
          ))}
        </ul>
      )}
    </Panel>
  );
}
