import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../../../../i18n";
import { lazy } from "../../../../shell/lazy";
import { useBusy } from "../../../../shell/useBusy";
import { Dialog } from "../../../../ui/Dialog";
import { layOut } from "../../map/autolayout";
import { playable } from "../file-actions";
import { ChartIcon } from "../icons";
import { t } from "../messages";
import { useEditor } from "../model/editor";
import { Action } from "./fields";

const Report = lazy(
  async () => (await import("../../balance/BalanceReport")).BalanceReport,
  (failure) => <p role="status">{failure ? explain(failure) : t("app.loading")}</p>,
);

/** The way to the balance report of the draft as it stands. */
export function Balance() {
  const editor = useEditor();
  const { busy, run } = useBusy();
  const [subject, setSubject] = useState<ComponentProps<typeof Report> | null>(null);
  async function open() {
    const { draft, suggested } = await playable(editor);
    setSubject({ board: await layOut(draft), options: suggested.options, maxPlayers: suggested.max_players });
  }
  return (
    <>
      <Action class="editor-balance" aria-disabled={busy} onClick={() => run(open)}>
        <ChartIcon /> {t("editor.balance")}
      </Action>
      {subject && (
        <Dialog heading={t("editor.balance")} onClose={() => setSubject(null)}>
          <Report {...subject} />
        </Dialog>
      )}
    </>
  );
}
