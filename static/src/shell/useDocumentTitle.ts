import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";

export function useDocumentTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
    return () => {
      document.title = t("app.name");
    };
  }, [title]);
}
