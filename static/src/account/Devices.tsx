import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { attempt, say } from "../shell/toast";
import { useBusy } from "../shell/useBusy";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { QrCode } from "../ui/QrCode";
import { t } from "./messages";
import { Entry, EntryButton, Panel } from "./Panel";
import { account, type Token, type TokensProps } from "./requests";
import { switchPlayer } from "./switch-player";

const POLL_MS = 2_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Devices({ tokens, reload }: TokensProps) {
  const devices = tokens.filter(({ kind }) => kind === "device");
  const [link, setLink] = useState<Schemas["DeviceLink"] | null>(null);
  const { run } = useBusy();
  async function makeLink() {
    await reload();
    setLink(await account.deviceLink());
  }
  return (
    <Panel heading={t("me.devices")}>
      <ul>
        {devices.map(({ id, label, created_at, current }) => {
          const name = label || t("me.devices.unnamed");
          return (
            <Entry
              key={id}
              name={name}
              since={created_at}
              tag={current ? t("me.devices.current") : undefined}
            >
              {current ? (
                <ConfirmButton
                  label={t("me.devices.sign_out")}
                  warning={t(signOutWarning(tokens, devices))}
                  action={t("me.devices.sign_out")}
                  confirm={() => account.revoke(id).then(() => switchPlayer(null))}
                />
              ) : (
                <EntryButton
                  label={t("me.devices.sign_out")}
                  spoken={t("me.devices.sign_out_named", { name })}
                  onClick={() => attempt(() => account.revoke(id).finally(reload))}
                />
              )}
            </Entry>
          );
        })}
      </ul>
      <div class="actions">
        <button type="button" class="button dark move" onClick={() => run(makeLink)}>
          {t("me.move")}
        </button>
        {devices.length > 1 && (
          <button
            type="button"
            class="button"
            onClick={() => attempt(() => account.signOutOthers().then(reload))}
          >
            {t("me.devices.sign_out_others")}
          </button>
        )}
      </div>
      {link && <Move link={link} devices={devices} reload={reload} onClose={() => setLink(null)} />}
    </Panel>
  );
}

function signOutWarning(tokens: readonly Token[], devices: readonly Token[]) {
  if (tokens.some(({ kind }) => kind === "recovery")) return "me.devices.sign_out_warning";
  // A browser that has lost its cookie stays in the list, so other devices are no sure way back.
  return devices.length === 1 ? "me.devices.last_warning" : "me.devices.no_code_warning";
}

interface MoveProps {
  link: Schemas["DeviceLink"];
  devices: Token[];
  reload(): Promise<void>;
  onClose(): void;
}

/** Shows a one-time link until it is used or runs out. */
function Move({ link, devices, reload, onClose }: MoveProps) {
  const [known] = useState(() => devices.map(({ id }) => id));
  const used = devices.some(({ id }) => !known.includes(id));
  useEffect(() => {
    if (used) {
      say(t("me.move.done"), "good");
      return onClose();
    }
    const poll = setInterval(() => reload().catch(() => {}), POLL_MS);
    const expiry = setTimeout(() => {
      say(t("me.move.expired"));
      onClose();
    }, link.seconds_left * 1000);
    return () => {
      clearInterval(poll);
      clearTimeout(expiry);
    };
  }, [link, used]);

  return (
    <Dialog heading={t("me.move")} onClose={onClose}>
      <div class="form move-sheet">
        <p>{t("me.move.hint", { minutes: Math.round(link.seconds_left / 60) })}</p>
        <QrCode text={link.link} label={t("qr.label")} />
        <Copyable label={t("me.move.link")} text={link.link} />
        {LOOPBACK.test(new URL(link.link).hostname) && <p class="warning">{t("lobby.loopback")}</p>}
        <p>
          {t("me.move.code")} <code>{link.code}</code>
        </p>
      </div>
    </Dialog>
  );
}
