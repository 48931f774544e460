import { computed, signal } from "@preact/signals";
import { call, reasonOf } from "../api/http";
import type { Reason, Schemas } from "../api/types";

type Job = Schemas["ReviewJob"];

const POLL_MS = 700;
/** These pass by themselves, and the work goes on meanwhile. */
const PASSING = ["unreachable", "rate_limited", "storage_unavailable"];

/** Follows the server's work on one seat's review, and asks for it if nobody has. */
export class ReviewJob {
  readonly latest = signal<Job | null>(null);
  private readonly refusal = signal<Reason | null>(null);
  readonly review = computed(() => this.latest.value?.review ?? null);
  readonly failure = computed(() => this.refusal.value ?? this.latest.value?.error ?? null);

  private readonly path: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running = false;

  constructor(game: string, seat: number) {
    this.path = `/games/${game}/seats/${seat}/review`;
  }

  /** It looks before it asks, as reading a review needs no player. Returns the way to stop. */
  run(): () => void {
    this.running = true;
    this.follow("GET");
    return () => {
      this.running = false;
      clearTimeout(this.timer);
    };
  }

  ask(): Promise<void> {
    clearTimeout(this.timer);
    this.refusal.value = this.latest.value = null;
    return this.follow("POST");
  }

  private async follow(method: "GET" | "POST"): Promise<void> {
    let underWay: boolean;
    try {
      const job = await call<Job>(method, this.path);
      this.latest.value = job;
      underWay = job.status === "queued" || job.status === "running";
    } catch (error) {
      const reason = reasonOf(error);
      if (reason.code === "no_review" && this.running) return this.ask();
      underWay = this.latest.peek() !== null && PASSING.includes(reason.code);
      if (!underWay) this.refusal.value = reason;
    }
    if (underWay && this.running) this.timer = setTimeout(() => this.follow("GET"), POLL_MS);
  }
}
