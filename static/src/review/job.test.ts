import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { call, Refusal } from "../api/http";
import { ReviewJob } from "./job";

vi.mock("../shell/gate", () => ({}));
vi.mock("../api/http", async (original) => ({ ...(await original<object>()), call: vi.fn() }));

const refusal = (code: string) => new Refusal({ code, detail: code, params: {} });
const RUNNING = { status: "running", progress: 0.5 };
const FINISHED = { status: "finished", review: { seat: 1 } };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Runs a job against these answers, for as long as it asks. Returns it with the methods that it called. */
async function followed(...answers: object[]) {
  const methods: string[] = [];
  vi.mocked(call).mockImplementation(async (method) => {
    const answer = answers[methods.push(method) - 1];
    if (answer instanceof Error) throw answer;
    return answer;
  });
  const job = new ReviewJob("game", 1);
  job.run();
  await vi.runAllTimersAsync();
  return { job, methods };
}

test("a review is asked for only if there is none, and is followed through a lost connection", async () => {
  expect((await followed(FINISHED)).methods).toEqual(["GET"]);
  const { job, methods } = await followed(refusal("no_review"), RUNNING, new TypeError("offline"), FINISHED);
  expect(methods).toEqual(["GET", "POST", "GET", "GET"]);
  expect([job.review.value, job.failure.value]).toEqual([FINISHED.review, null]);
});

test("a spent allowance and a failed review are told, and not tried again unasked", async () => {
  const spent = await followed(refusal("no_review"), refusal("rate_limited"));
  expect([spent.methods.length, spent.job.failure.value?.code]).toEqual([2, "rate_limited"]);
  const failed = await followed(RUNNING, { status: "failed", error: { code: "review_failed" } });
  expect([failed.methods.length, failed.job.failure.value?.code]).toEqual([2, "review_failed"]);
});
