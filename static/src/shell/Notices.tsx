import { useLayoutEffect, useState } from "preact/hooks";
import type { Reason } from "../api/types";
import { Logo } from "../art/Logo";
import { explain, t } from "../i18n";
import { afterChanges } from "../ui/page-changes";
import { Link } from "./router";
import { dismissToast, toast } from "./toast";

/** It keeps under a table's notices, which it is often about. */
export function Toast() {
  const shown = toast.value !== null;
  const [top, setTop] = useState<string>();
  useLayoutEffect(() => {
    if (!shown) return;
    return afterChanges(() => {
      const notices = document.querySelector(".banners .table-notice")?.closest(".banners");
      setTop(notices ? `${notices.getBoundingClientRect().bottom}px` : undefined);
    });
  }, [shown]);
  return (
    <div role="alert">
      {toast.value && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: it goes by itself, and hides nothing from the keyboard
        <p class="toast" style={{ top }} data-mood={toast.value.mood} onClick={dismissToast}>
          {toast.value.text}
        </p>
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
