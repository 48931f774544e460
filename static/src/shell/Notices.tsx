import type { Reason } from "../api/types";
import { Logo } from "../art/Logo";
import { explain, t } from "../i18n";
import { Link } from "./router";
import { dismissToast, toast } from "./toast";

export function Toast() {
  return (
    <div role="alert">
      {toast.value && (
        <button type="button" class="toast" data-mood={toast.value.mood} onClick={dismissToast}>
          {toast.value.text}
        </button>
      )}
    </div>
  );
}

export function Loading() {
  return (
    <main class="notice loading">
      <Logo />
      <p role="status">{t("app.loading")}</p>
    </main>
  );
}

export function Failure({ reason, retry }: { reason: Reason; retry?: boolean }) {
  return (
    <main class="notice">
      <Logo />
      <h1>{explain(reason)}</h1>
      {retry && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("app.retry")}
        </button>
      )}
      <Link href="/" class="button">
        {t("app.home")}
      </Link>
    </main>
  );
}
