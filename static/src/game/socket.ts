import type { ClientFrame, ServerFrame } from "../api/types";

/** The server's heartbeat comes every 10 seconds. */
const SILENCE_MS = 25_000;
const DOUBT_MS = 12_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5_000;

interface Listener {
  opened(): void;
  received(frame: ServerFrame): void;
  lost(): void;
  /** The page has woken, and the socket may be dead without knowing it. */
  doubted(): void;
}

/** A WebSocket that comes back by itself, until it is closed. */
export class ReconnectingSocket {
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private heardAt = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closing;
    // A phone that wakes should neither sit out a long pause nor trust a socket that has missed a heartbeat.
    const wake = () => {
      if (!this.socket) this.open();
      else if (Date.now() - this.heardAt > DOUBT_MS) listener.doubted();
    };
    for (const type of ["online", "visibilitychange", "pageshow"]) addEventListener(type, wake, { signal });
    addEventListener("offline", () => listener.doubted(), { signal });
    this.open();
  }

  send(frame: ClientFrame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  open(): void {
    this.abandon();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.path}`);
    this.socket = socket;
    this.expectTraffic();
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      const frame: ServerFrame = JSON.parse(data);
      if (frame.type !== "error") this.failures = 0;
      this.expectTraffic();
      this.listener.received(frame);
    };
  }

  close(): void {
    this.closing.abort();
    this.abandon();
  }

  private expectTraffic(): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  private retry(): void {
    this.abandon();
    this.listener.lost();
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // Jitter, so that a restarted server does not meet every browser in the same instant.
    this.timer = setTimeout(() => this.open(), pause * (0.5 + Math.random() / 2));
  }

  private abandon(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }
}
