import { useState } from "preact/hooks";
import { call, Refusal } from "../api/http";
import type { Game } from "../api/types";
import { t } from "../i18n";
import { ensurePlayer, NameField } from "../shell/NameField";
import { go } from "../shell/router";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";

const MOST_MEGABYTES = 4;

export function OpenRecord({ named }: { named: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("upload.open")}
      </button>
      {open && (
        <Dialog heading={t("upload.open")} onClose={() => setOpen(false)}>
          <Form submit={upload} action={t("upload.submit")} working={t("upload.checking")}>
            <p>{t("upload.hint")}</p>
            {!named && <NameField />}
            <label class="field">
              <span>{t("upload.file")}</span>
              <input type="file" name="record" accept=".json,application/json" required />
            </label>
          </Form>
        </Dialog>
      )}
    </>
  );
}

async function upload(form: HTMLFormElement): Promise<void> {
  const file = new FormData(form).get("record") as File;
  // The server would hang up in mid-upload, which a browser reports as a lost connection.
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal({ code: "record_too_large", detail: "", params: { megabytes: MOST_MEGABYTES } });
  await ensurePlayer(form);
  go(`/games/${(await call<Game>("POST", "/records", file)).id}`);
}
