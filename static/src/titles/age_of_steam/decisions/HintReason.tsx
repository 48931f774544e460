import type { Reason } from "../../../api/types";
import { titleMessages, tOr } from "../../../i18n";
import hints from "../locales/hints/en.json";

titleMessages("age_of_steam", { hints });

export function HintReason({ reason }: { reason: Reason }) {
  return <>{tOr(`advice.${reason.code}`, reason.detail, reason.params)}</>;
}
