import { call } from "../api/http";
import type { Schemas } from "../api/types";

export type Mix = Schemas["MixInfo"];

export const mixes = {
  mine: async () => (await call<Schemas["MixList"]>("GET", "/mixes")).mixes,
  get: (id: string) => call<Mix>("GET", `/mixes/${id}`),
  save: (mix: Schemas["NewMix"]) => call<Mix>("POST", "/mixes", mix),
  remove: (id: string) => call("DELETE", `/mixes/${id}`),
};
