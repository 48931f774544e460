import type { Game, Player, Preset, Reason } from "./types";

export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason.detail);
  }
}

export function reasonOf(error: unknown): Reason {
  return error instanceof Refusal ? error.reason : { code: "unreachable", detail: String(error), params: {} };
}

const MOST_TRIES = 5;
const PAUSE_MS = 1000;

/** One call to the API. A Blob is sent as it is; any other body as JSON. */
export async function call<T = void>(method: string, path: string, body?: object, key?: string): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send<T>(method, path, body, key);
    } catch (error) {
      // The server does not know yet whether it stored the change. The same call again fetches the outcome.
      if (!reasonOf(error).params?.in_doubt || tries === MOST_TRIES) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

async function send<T>(method: string, path: string, body?: object, key?: string): Promise<T> {
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: body && { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  });
  if (response.status === 204) return undefined as T;
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

let creationKey: string | undefined;

/** The key lasts until a game comes back, so that trying again makes no second one, on any server. */
async function createGame(preset: string, choices?: object | null): Promise<Game> {
  creationKey ??= crypto.getRandomValues(new Uint32Array(3)).join("-");
  const game = await call<Game>("POST", "/games", { ...choices, preset }, creationKey);
  creationKey = undefined;
  return game;
}

export const api = {
  session: () => call<Player | null>("GET", "/players/session"),
  register: (name: string, device?: string) => call<Player>("POST", "/players", { name, device }),
  presets: () => call<Preset[]>("GET", "/presets"),
  create: createGame,
  addBot: (id: string, bot: string) => call<Game>("POST", `/games/${id}/seats`, { bot }),
  start: (id: string) => call<Game>("POST", `/games/${id}/start`),
  board: <Board>(id: string) => call<Board>("GET", `/games/${id}/board`),
  reference: <Reference>(id: string) => call<Reference>("GET", `/games/${id}/reference`),
  recordUrl: (id: string) => `/api/v1/games/${id}/record`,
};
