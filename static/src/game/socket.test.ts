import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReconnectingSocket } from "./socket";

class FakeSocket {
  static all: FakeSocket[] = [];
  openedAt = Date.now();
  onclose?: () => void;
  onmessage?: (message: { data: string }) => void;

  constructor() {
    FakeSocket.all.push(this);
  }
  close() {}
}

const newest = () => FakeSocket.all.at(-1) as FakeSocket;
let socket: ReconnectingSocket;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://trains.test" });
  vi.stubGlobal("addEventListener", () => {});
  FakeSocket.all = [];
  socket = new ReconnectingSocket("/socket", { opened() {}, received() {}, lost() {}, doubted() {} });
});

afterEach(() => {
  socket.close();
  vi.restoreAllMocks();
});

function pauseAfterClose(): number {
  const closedAt = Date.now();
  newest().onclose?.();
  vi.advanceTimersToNextTimer();
  return newest().openedAt - closedAt;
}

test.each([
  [0, [150, 300, 600, 1200, 2400, 2500, 2500]],
  [1, [300, 600, 1200, 2400, 4800, 5000, 5000]],
])("pauses double up to a limit, and chance (%d) takes up to half off", (chance, pauses) => {
  vi.spyOn(Math, "random").mockReturnValue(chance);
  expect(pauses.map(pauseAfterClose)).toEqual(pauses);
});

test("pauses start afresh once the server serves, but not when it refuses", () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  pauseAfterClose();
  newest().onmessage?.({ data: '{"type": "error", "code": "storage_unavailable"}' });
  expect(pauseAfterClose()).toBe(600);
  newest().onmessage?.({ data: '{"type": "snapshot"}' });
  expect(pauseAfterClose()).toBe(300);
});
