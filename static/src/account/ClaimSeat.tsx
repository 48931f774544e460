import { useEffect, useState } from "preact/hooks";
import { api, call, reasonOf } from "../api/http";
import type { Session } from "../game/session";
import { duration, useSecondsLeft } from "../game/time";
import { rich, t } from "../i18n";
import { ensurePlayer, NameField } from "../shell/NameField";
import { attempt } from "../shell/toast";
import { useLoaded } from "../shell/useLoaded";
import { useSecretInLink } from "../shell/useSecretInLink";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";

/** Offers the seat of a `#seat=CODE` link. With any other address it shows nothing. */
export function ClaimSeat({ session }: { session: Session }) {
  const code = useSecretInLink("seat=");
  const close = () => {
    code.value = null;
  };
  return code.value ? <Offer session={session} code={code.value} onClose={close} /> : null;
}

interface Wait {
  name: string;
  seconds_left: number;
  readAt: number;
}

function Waiting({ wait, then }: { wait: Wait; then(): void }) {
  const left = useSecondsLeft(wait, true);
  useEffect(() => {
    if (left === 0) then();
  }, [left === 0]);
  return <p>{t("table.seat_wait", { name: wait.name, time: duration(left) })}</p>;
}

function Offer({ session, code, onClose }: { session: Session; code: string; onClose(): void }) {
  const player = useLoaded(api.session);

  const [wait, setWait] = useState<Wait | null>(null);
  async function take() {
    try {
      await call("POST", `/games/${session.id}/seats`, { code });
    } catch (error) {
      const { code: refusal, params } = reasonOf(error);
      const { name, seconds } = params as { name: string; seconds: number };
      if (refusal === "reissue_pending")
        return setWait({ name, seconds_left: seconds, readAt: performance.now() });
      setWait(null);
      throw error;
    }
    // The socket may have been opened before this browser had its cookie.
    session.reconnect();
    onClose();
  }

  if (player.value === undefined && !player.failure) return null;
  return (
    <Dialog heading={t("claim_seat.heading")} onClose={onClose}>
      {wait ? (
        <Waiting wait={wait} then={() => attempt(take)} />
      ) : (
        <Form submit={(form) => ensurePlayer(form).then(take)} action={t("claim_seat.submit")}>
          <p>{t("claim_seat.text")}</p>
          {player.value ? (
            <p>{rich("claim_seat.as", { name: <bdi>{player.value.name}</bdi> })}</p>
          ) : (
            <NameField />
          )}
        </Form>
      )}
    </Dialog>
  );
}
