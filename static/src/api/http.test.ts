import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api, call, reasonOf } from "./http";

const unavailable = (params: object) =>
  Response.json({ code: "storage_unavailable", detail: "", params }, { status: 503 });

function serve(answer: (tries: number) => Response) {
  const requests: RequestInit[] = [];
  vi.stubGlobal("fetch", async (_: string, request: RequestInit) => answer(requests.push(request)));
  return requests;
}

async function outcome(called: Promise<unknown>) {
  const settled = called.catch((error) => reasonOf(error).code);
  await vi.runAllTimersAsync();
  return settled;
}

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a change that may have been stored is sent again, unchanged, until its outcome is known", async () => {
  const requests = serve((tries) => (tries < 3 ? unavailable({ in_doubt: true }) : Response.json("done")));
  expect(await outcome(call("POST", "/games/g/seats", { bot: "easy" }))).toBe("done");
  expect(requests).toEqual([requests[0], requests[0], requests[0]]);
});

test("a new game keeps its key until it has been made", async () => {
  const requests = serve((tries) => (tries === 1 ? unavailable({}) : Response.json({})));
  for (let tries = 0; tries < 3; tries++) await outcome(api.create("europe"));
  const [first, again, next] = requests.map(({ headers }) => new Headers(headers).get("Idempotency-Key"));
  expect([again === first, next === first]).toEqual([true, false]);
});

test.each([
  [{ in_doubt: true }, 5],
  [{}, 1],
])("a refusal with %j reaches the player after %i tries", async (params, tries) => {
  const requests = serve(() => unavailable(params));
  expect(await outcome(call("POST", "/games/g/start"))).toBe("storage_unavailable");
  expect(requests).toHaveLength(tries);
});
