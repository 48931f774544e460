import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { debouncedQuery, PAUSE_MS, RETRY_MS } from "./debounced-query";

vi.useFakeTimers();

function following() {
  const source = signal("a");
  const asked: { question: string; answer(text: string): void; fail(error: Error): void }[] = [];
  const followed = debouncedQuery(
    source,
    (question) => new Promise<string>((answer, fail) => asked.push({ question, answer, fail })),
  );
  return { source, asked, ...followed, stop: followed.start() };
}

test("it asks once things stand still, and drops an answer that has been overtaken", async () => {
  const { source, asked, latest, stop } = following();
  await vi.advanceTimersByTimeAsync(0);
  for (const text of ["ab", "abc", "abcd"]) {
    source.value = text;
    await vi.advanceTimersByTimeAsync(PAUSE_MS - 1);
  }
  await vi.advanceTimersByTimeAsync(1);
  expect(asked.map(({ question }) => question)).toEqual(["a", "abcd"]);
  asked[1]?.answer("new");
  asked[0]?.answer("old");
  await vi.advanceTimersByTimeAsync(0);
  expect(latest.value).toEqual({ question: "abcd", answer: "new" });
  stop();
});

test("after a failure it says so and tries again, until it is stopped", async () => {
  const { asked, latest, failure, source, stop } = following();
  await vi.advanceTimersByTimeAsync(0);
  asked[0]?.fail(new Error("Offline"));
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect(failure.value?.code).toBe("unreachable");
  asked[1]?.answer("back");
  await vi.advanceTimersByTimeAsync(0);
  expect([failure.value, latest.value?.answer]).toEqual([null, "back"]);
  source.value = "b";
  stop();
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect(asked).toHaveLength(2);
});
