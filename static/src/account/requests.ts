import { call } from "../api/http";
import type { Player, Schemas } from "../api/types";

export type Token = Schemas["TokenInfo"];

const ME = "/players/me";

export const account = {
  signIn: (code: string, device?: string, give_up?: string) =>
    call<Player>("POST", "/players/sign-in", { code, device, give_up }),
  rename: (name: string) => call<Player>("PATCH", ME, { name }),
  remove: () => call("DELETE", ME),
  profile: () => call<Schemas["Profile"]>("GET", `${ME}/profile`),
  deviceLink: () => call<Schemas["DeviceLink"]>("POST", `${ME}/device-link`),
  recoveryCode: () => call<Schemas["RecoveryCode"]>("POST", `${ME}/recovery-code`),
  tokens: () => call<Token[]>("GET", `${ME}/tokens`),
  makeToken: (label: string) => call<Schemas["ApiToken"]>("POST", `${ME}/tokens`, { label }),
  revoke: (id: string) => call("DELETE", `${ME}/tokens/${id}`),
  signOutOthers: () => call("DELETE", `${ME}/devices`),
  muted: () => call<Player[]>("GET", `${ME}/muted`),
  unmute: (id: string) => call("DELETE", `${ME}/muted/${id}`),
};

/** What the panels that list tokens share. */
export interface TokensProps {
  tokens: readonly Token[];
  reload(): Promise<void>;
}
