import { call } from "../../api/http";
import type { Game } from "../../api/types";
import { go } from "../../shell/router";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { closeDialog } from "./controls";
import { t } from "./messages";

export function DeleteRecord({ game }: { game: Game }) {
  async function remove() {
    await call("DELETE", `/records/${game.id}`);
    closeDialog();
    go("/");
  }
  return (
    <div class="menu-items menu-grave">
      <ConfirmButton
        label={t("record.delete")}
        warning={t("record.delete_sure")}
        action={t("record.delete_confirm")}
        confirm={remove}
      />
    </div>
  );
}
