import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { reducedMotion } from "../shell/settings";
import { type Bounds, clamp, distance, type Point } from "./plane";
import { type InView, needed, resized, type Size, scaled, showing, shows, type View } from "./view";

export const ZOOM_STEP = 1.5;

const EASE_MS = 320;
const SHARPEN_MS = 120;
/** A press that moves further than this many pixels is a drag, and d3-zoom swallows its click. */
const CLICK_SLOP = 5;
/** A finger rolls this far in a tap, which is not the player choosing a view. */
const TAP_SLOP = 12;

/** A way to frame the board in a window of some size. */
export type Framing = (size: Size) => View;

/** The bounds, zoom limits and standard views of a board. */
export interface CameraConfig {
  /** The part of the board that the sheet stands for. What is drawn on it may overflow it. */
  sheet: Bounds;
  scaleLimits(size: Size): [number, number];
  /** The nearest view that is allowed. */
  confined(view: View, size: Size): View;
  opening: Framing;
  whole: Framing;
}

/** A view, and the size of the window that it was chosen in. */
export interface SavedView {
  view: View;
  size: Size;
}

export interface Camera {
  zoomBy(factor: number): void;
  fit(): void;
  /** Eases to a view that the player asked for, worked out from the one that the camera has or is heading for. */
  move(to: (view: View, size: Size) => View): void;
  /** Brings an area into view, once. Unlike `move`, it is not the player's choice, so `reframe` still works. */
  reveal(area: Bounds): void;
  /** Brings a decision into view, and holds it there as the window resizes, unless the player moves it out. */
  keepInView(decision: InView): void;
  /** Frames a board that has grown. It does nothing, and says so, once a view has been chosen. */
  reframe(): boolean;
  /** Frames something for a while. The returned function goes back, unless `fit` has been called since. */
  detour(to: (view: View) => Framing | undefined): () => void;
  /** The view that the player chose, if they have, for a later camera to start from. */
  chosen(): SavedView | undefined;
  /** When the player last moved the view by hand, on the scale of `performance.now()`. */
  handledAt(): number;
  /** The board point under a pointer, and the screen pixels to a board unit. */
  locate(event: MouseEvent): { point: Point; scale: number };
  dispose(): void;
}

/**
 * Pans and zooms `sheet` inside `frame`. While moving, only a CSS transform changes, which the
 * compositor handles without repainting. At rest the sheet is resized, so that it is drawn sharp.
 */
export function mountCamera(
  frame: HTMLElement,
  sheet: HTMLElement,
  config: CameraConfig,
  start?: SavedView,
): Camera {
  const board = config.sheet;
  const surface = select(frame);
  let size: Size = start?.size ?? { width: 0, height: 0 };
  let view: View = start?.view ?? { x: 0, y: 0, k: 1 };
  let destination: View | null = null;
  let drawnScale = 1;
  /** How to frame the board, until the player chooses a view. */
  let framing: Framing | null = start ? null : config.opening;
  /** Something was revealed outside the framing, and a resize must not jump back from it. */
  let strayed = false;
  let decision: InView = {};
  let pressedAt = view;
  /** While a pointer is down, d3-zoom credits it with the camera's own moves too. */
  let jumping = false;
  let handled = Number.NEGATIVE_INFINITY;
  let animation = 0;
  let sharpening = 0;

  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(CLICK_SLOP)
    .constrain((next) => toTransform(config.confined(next, size)))
    .on("start", () => {
      pressedAt = view;
    })
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent && !jumping) {
        stop();
        handled = performance.now();
        if (transform.k !== view.k || distance(transform, pressedAt) > TAP_SLOP) framing = null;
      }
      view = transform;
      place();
      clearTimeout(sharpening);
      if (view.k !== drawnScale) sharpening = window.setTimeout(sharpen, SHARPEN_MS);
    });
  surface.call(behaviour).on("dblclick.zoom", null);

  function place() {
    const x = Math.round(view.x + board.left * view.k);
    const y = Math.round(view.y + board.top * view.k);
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${view.k / drawnScale})`;
  }

  function sharpen() {
    drawnScale = view.k;
    sheet.style.width = `${(board.right - board.left) * drawnScale}px`;
    sheet.style.height = `${(board.bottom - board.top) * drawnScale}px`;
    place();
  }

  function stop() {
    cancelAnimationFrame(animation);
    destination = null;
  }

  function jump(next: View) {
    jumping = true;
    behaviour.transform(surface, toTransform(config.confined(next, size)));
    jumping = false;
    pressedAt = view;
  }

  function heading(): View {
    return destination ?? view;
  }

  /** Returns whether there is anywhere to go. */
  function ease(next: View): boolean {
    const from = view;
    const to = config.confined(next, size);
    if (size.width === 0 || same(to, heading())) return false;
    stop();
    if (reducedMotion()) {
      jump(to);
      return true;
    }
    destination = to;
    const start = performance.now();
    animation = requestAnimationFrame(function step(now) {
      const progress = clamp((now - start) / EASE_MS, 0, 1);
      const mix = (key: keyof View) => to[key] + (from[key] - to[key]) * (1 - progress) ** 3;
      jump({ x: mix("x"), y: mix("y"), k: mix("k") });
      if (progress < 1) animation = requestAnimationFrame(step);
      else destination = null;
    });
    return true;
  }

  function choose(next: View) {
    if (ease(next)) framing = null;
  }

  function withDecision(next: View): View {
    const area = needed(decision, next, size, framing === null);
    return area ? showing(next, area, size) : next;
  }

  function frameBy(next: Framing) {
    framing = next;
    strayed = false;
    ease(withDecision(next(size)));
  }

  function resize() {
    const { clientWidth: width, clientHeight: height } = frame;
    if (width === 0 || height === 0) return;
    const aim = heading();
    const area = needed(decision, aim, size, framing === null);
    const held = area && (framing || size.width === 0 || shows(aim, area, size)) ? area : undefined;
    const kept = resized(aim, size, { width, height });
    size = { width, height };
    const limits = config.scaleLimits(size);
    behaviour.scaleExtent(limits);
    stop();
    const next = framing && !strayed ? framing(size) : scaled(kept, clamp(kept.k, ...limits), size);
    jump(held ? showing(next, held, size) : next);
    sharpen();
  }

  const observer = new ResizeObserver(resize);
  observer.observe(frame);
  resize();

  return {
    zoomBy(factor) {
      choose(scaled(heading(), clamp(heading().k * factor, ...config.scaleLimits(size)), size));
    },
    fit: () => frameBy(config.whole),
    move: (to) => choose(to(heading(), size)),
    reveal(area) {
      if (ease(showing(heading(), area, size))) strayed = true;
    },
    keepInView(next) {
      decision = next;
      if (ease(withDecision(heading()))) strayed = true;
    },
    reframe() {
      if (framing) frameBy(framing);
      return framing !== null;
    },
    detour(to) {
      const before = { framing, strayed, view: heading(), size };
      const wanted = to(before.view);
      if (!wanted) return () => {};
      frameBy(wanted);
      return () => {
        if (framing && framing !== wanted) return;
        ({ framing, strayed } = before);
        if (framing && !strayed) frameBy(framing);
        else ease(withDecision(resized(before.view, before.size, size)));
      };
    },
    chosen: () => (framing ? undefined : { view: heading(), size }),
    handledAt: () => handled,
    locate({ clientX, clientY }) {
      const { left, top } = frame.getBoundingClientRect();
      const point = { x: (clientX - left - view.x) / view.k, y: (clientY - top - view.y) / view.k };
      return { point, scale: view.k };
    },
    dispose() {
      stop();
      clearTimeout(sharpening);
      observer.disconnect();
      surface.on(".zoom", null);
    },
  };
}

function toTransform({ x, y, k }: View) {
  return zoomIdentity.translate(x, y).scale(k);
}

function same(a: View, b: View): boolean {
  return Math.abs(a.x - b.x) < 0.5 && Math.abs(a.y - b.y) < 0.5 && Math.abs(a.k - b.k) < 1e-4;
}
