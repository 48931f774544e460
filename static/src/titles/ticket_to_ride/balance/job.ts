import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, Refusal } from "../../../api/http";
import type { Reason, Schemas } from "../../../api/types";
import { recall, remember } from "../../../shell/storage";

export type Job = Schemas["BalanceJob"];

/** What lets the panel find its job again after it was closed, or the page reloaded. */
interface StoredJob {
  id: string;
  /** Of the board that was sent. */
  digest: number;
}

const KEY = "balance-report";
const PATH = "/balance-reports";
const POLL_MS = 1000;
const GONE = ["unknown_balance_report", "unauthenticated"];

export function underWay(job: Job | null): job is Job {
  return job?.status === "queued" || job?.status === "running";
}

/** This browser's latest report, followed until it is done. */
export function useJob() {
  const stored = useSignal(recall<StoredJob>(KEY));
  const job = useSignal<Job | null>(null);
  const lost = useSignal<Reason | null>(null);
  const offline = useSignal(false);
  const id = stored.value?.id;

  function keep(next: StoredJob | null, state: Job | null) {
    remember(KEY, next);
    stored.value = next;
    job.value = state;
    lost.value = null;
  }

  useEffect(() => {
    let timer = 0;
    let wanted = true;
    async function poll() {
      const answer = await call<Job>("GET", `${PATH}/${id}`).catch((error: Error) => error);
      if (!wanted) return;
      offline.value = false;
      if (answer instanceof Refusal && GONE.includes(answer.reason.code)) {
        // Only a job that one was watching needs an explanation.
        const watched = job.peek() !== null;
        keep(null, null);
        if (watched) lost.value = answer.reason;
        return;
      }
      if (answer instanceof Error) offline.value = true;
      else job.value = answer;
      if (answer instanceof Error || underWay(answer)) timer = window.setTimeout(poll, POLL_MS);
    }
    if (id) poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);

  return {
    job: job.value,
    digest: stored.value?.digest,
    failure: lost.value ?? job.value?.error,
    offline: offline.value,
    async start(request: object, digest: number) {
      const started = await call<Job>("POST", PATH, request);
      keep({ id: started.id, digest }, started);
    },
    async cancel() {
      await call("DELETE", `${PATH}/${id}`);
      keep(null, null);
    },
  };
}

interface Played {
  routes: readonly object[];
  tickets?: readonly object[];
}

const PLAYED_FIELDS = ["a", "b", "length", "color", "tunnel", "ferry", "bridge", "points", "long"];

/** Changes with whatever changes play, and not when a city is moved or a route bent. */
export function digestOf({ routes, tickets }: Played): number {
  let digest = 0;
  for (const char of JSON.stringify([routes, tickets], PLAYED_FIELDS))
    digest = (Math.imul(digest, 31) + char.charCodeAt(0)) | 0;
  return digest;
}
