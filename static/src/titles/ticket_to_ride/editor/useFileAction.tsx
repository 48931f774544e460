import { useState } from "preact/hooks";
import { api } from "../../../api/http";
import { ensurePlayer, NameField } from "../../../shell/NameField";
import { useBusy } from "../../../shell/useBusy";
import { Dialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { playable } from "./file-actions";
import { t } from "./messages";
import { useEditor } from "./model/editor";

interface FileAction {
  label: string;
  work(): Promise<unknown>;
}

/** Runs a file action that needs a valid board and a player. A visitor is first asked for a name, in `dialog`. */
export function useFileAction() {
  const editor = useEditor();
  const { busy, run } = useBusy();
  const [waiting, setWaiting] = useState<FileAction | null>(null);
  const start = (label: string, work: FileAction["work"]) =>
    run(async () => {
      await playable(editor);
      return (await api.session()) ? work() : setWaiting({ label, work });
    });
  async function submit(form: HTMLFormElement) {
    await ensurePlayer(form);
    await waiting?.work();
    form.closest("dialog")?.close();
  }
  const dialog = waiting && (
    <Dialog heading={waiting.label} onClose={() => setWaiting(null)}>
      <Form action={waiting.label} submit={submit}>
        <p>{t("editor.needs_name")}</p>
        <NameField />
      </Form>
    </Dialog>
  );
  return { busy, start, dialog };
}
