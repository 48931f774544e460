import { type Bounds, clamp, type Point } from "../../../../table/plane";
import { centred, type Size, scaleToFit, type View } from "../../../../table/view";

/** Below this scale names cannot be read. */
const LEGIBLE = 0.55;
/** At this scale the symbols on spaces and trains are 7 pixels across, and names can grow to 12. */
const SYMBOLS_LEGIBLE = 0.7;
const COMFORTABLE = 0.85;
const CLOSEST = 3.2;
/** A map whose shorter side is under this many pixels is taken to be on a phone. */
const PHONE = 440;

export function scaleLimits(board: Bounds, size: Size): [number, number] {
  const fit = scaleToFit(board, size);
  return [fit, Math.max(CLOSEST, fit * 2)];
}

/**
 * All the content, unless that would be illegible on a phone, or leave much of a larger screen empty.
 * Then it is the part around `interest`.
 */
export function opening(content: Bounds, size: Size, interest: Bounds = content): View {
  const fit = scaleToFit(content, size);
  const fill = Math.max(
    size.width / (content.right - content.left),
    size.height / (content.bottom - content.top),
  );
  const phone = Math.min(size.width, size.height) < PHONE;
  const closer = phone ? fit < SYMBOLS_LEGIBLE : fit < LEGIBLE && fill > fit * 1.5;
  if (!closer) return centred(content, size, fit);
  return confined(centred(interest, size, clamp(fill, SYMBOLS_LEGIBLE, COMFORTABLE)), content, size);
}

/** A point in the middle of the screen, close enough to read what is around it. */
export function centredOn(view: View, { x, y }: Point, size: Size): View {
  return centred({ left: x, top: y, right: x, bottom: y }, size, Math.max(view.k, COMFORTABLE));
}

/** Keeps the board on the screen: centred along an axis where it fits, edge to edge otherwise. */
export function confined({ x, y, k }: View, board: Bounds, size: Size): View {
  const hold = (shift: number, low: number, high: number, room: number) =>
    (high - low) * k <= room ? (room - (low + high) * k) / 2 : clamp(shift, room - high * k, -low * k);
  return {
    x: hold(x, board.left, board.right, size.width),
    y: hold(y, board.top, board.bottom, size.height),
    k,
  };
}
