import type { ServerFrame } from "../api/types";

/** Long enough for a patch's `countdown` frame to follow it. */
const QUIET_MS = 40;
/** A countdown that outlasts this has been held up, by a restart or a pause, and is shown after all. */
const LONGEST_MS = 2_000;

/** Buffers socket frames while a countdown runs, so that one which ends at once never flashes on screen. */
export class FrameBuffer {
  private held: ServerFrame[] = [];
  private counting = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly deliver: (frames: ServerFrame[]) => void) {}

  take(frame: ServerFrame): void {
    this.held.push(frame);
    if (frame.type === "countdown") this.counting = true;
    else if (frame.type === "patch" && frame.events.length > 0) this.counting = false;
    else if (this.held.length > 1) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), this.counting ? LONGEST_MS : QUIET_MS);
  }

  flush(): void {
    const frames = this.held;
    this.drop();
    if (frames.length > 0) this.deliver(frames);
  }

  drop(): void {
    clearTimeout(this.timer);
    this.held = [];
    this.counting = false;
  }
}
