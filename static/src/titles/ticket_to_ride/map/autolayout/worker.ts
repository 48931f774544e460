/** Draws one board, away from the page's thread. */
import { draw } from "./draw";
import fine from "./scenery/coast-10m.bin?url";
import coarse from "./scenery/coast-50m.bin?url";
import type { Job, Outcome } from "./types";

const PATIENCE_MS = 20_000;

addEventListener("message", async ({ data: { sketch, task } }: MessageEvent<Job>) => {
  let whole = true;
  try {
    const additions = await draw(sketch, task, async (scale) => {
      const patience = new AbortController();
      setTimeout(() => patience.abort(), PATIENCE_MS);
      try {
        const response = await fetch(scale === "10m" ? fine : coarse, { signal: patience.signal });
        if (response.ok) return { scale, bytes: new Uint8Array(await response.arrayBuffer()) };
      } catch {
        // A made-up coast is better than no game.
      }
      whole = false;
      return undefined;
    });
    postMessage({ additions, whole } satisfies Outcome);
  } catch (error) {
    // A rejected promise would not reach the page.
    reportError(error);
  }
});
