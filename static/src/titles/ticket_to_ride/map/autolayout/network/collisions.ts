import { CITY_RADIUS } from "../../geometry/layout";
import { CAR_LENGTH, pitchOf, TRACK_SPACING } from "../../geometry/track";
import { apart, cosine, sine } from "../numbers";
import type { Line, Network, Stop } from "./network";

/** Everything drawn is modelled as small discs that push each other apart. */
export class Disc {
  x = 0.5;
  y = 0.5;
  forceX = 0.5;
  forceY = 0.5;
  /** From -1 at its line's first city to 1 at the second. */
  share = 0.5;

  /** On a line, `along` counts cars from its middle. On a stop, it and `across` are from the city. */
  constructor(
    readonly owner: Line | Stop,
    readonly kind: "car" | "city" | "name",
    readonly along: number,
    readonly across: number,
    readonly radius: number,
  ) {}
}

interface Contact {
  one: Disc;
  other: Disc;
  /** They overlap when nearer than this, and are at ease beyond `ease`. */
  reach: number;
  ease: number;
}

const CAR_RADIUS = 8.6;
const NAME_RADIUS = 9;
/** Things this far apart are still pushed, gently, which is what opens narrow angles. */
const ELBOW_ROOM = 9;
/** A route keeps this much further from a city that it does not serve. */
const WIDE_BERTH = 7;
/** How far two discs may close between one search for contacts and the next. */
const SKIN = 8;
/** Discs are a little larger than what they stand for, so this much overlap does not show. */
const TOLERATED = 1.5;
const HARD = 3;
const SOFT = 0.035;
const CELL = 42;
const SLOTS = 16_384;
const ROW = 127;

export class Collisions {
  private readonly onLines: Disc[][];
  private onStops: Disc[][] = [];
  private all: Disc[] = [];
  private crossed = new Uint8Array();
  private contacts: Contact[] = [];

  constructor(private readonly network: Network) {
    this.onLines = network.lines.map(discsAlong);
  }

  /** Discs and contacts, which a step's cost is in proportion to. */
  get size(): number {
    return this.contacts.length + 3 * this.all.length;
  }

  /** Takes in the names' places, and which lines cross: those are let through each other. */
  prepare(crossings: readonly [Line, Line][]): void {
    const { lines, stops } = this.network;
    this.onStops = stops.map(dress);
    this.all = [...this.onLines.flat(), ...this.onStops.flat()];
    this.crossed = new Uint8Array(lines.length * lines.length);
    for (const [one, other] of crossings) {
      if (one.a === other.a || one.a === other.b || one.b === other.a || one.b === other.b) continue;
      this.crossed[one.index * lines.length + other.index] = 1;
      this.crossed[other.index * lines.length + one.index] = 1;
    }
  }

  /** Lists the discs that are near each other, by way of a hashed grid whose cells are chains. */
  search(): void {
    const { all, crossed } = this;
    const count = this.network.lines.length;
    this.place();
    this.contacts = [];
    const heads = new Int32Array(SLOTS).fill(-1);
    const earlier = new Int32Array(all.length);
    all.forEach((one, index) => {
      const slot = (Math.floor(one.x / CELL) * ROW + Math.floor(one.y / CELL)) & (SLOTS - 1);
      const row = onLine(one) ? one.owner.index * count : -1;
      for (const step of AROUND) {
        for (let at = heads[(slot + step) & (SLOTS - 1)] ?? -1; at >= 0; at = earlier[at] ?? -1) {
          const other = all[at] as Disc;
          if (one.owner === other.owner) continue;
          const square = (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
          if (square > CELL * CELL || (row >= 0 && crossed[row + other.owner.index])) continue;
          const contact = contactOf(one, other, square);
          if (contact) this.contacts.push(contact);
        }
      }
      earlier[index] = heads[slot] ?? -1;
      heads[slot] = index;
    });
  }

  /** Adds the contacts' forces to the cities and bends. */
  push(): void {
    this.place();
    for (const { one, other, reach, ease } of this.contacts) {
      const dx = one.x - other.x;
      const dy = one.y - other.y;
      const square = dx * dx + dy * dy;
      if (square >= ease * ease) continue;
      const gap = Math.sqrt(square) + 1e-6;
      const force = (SOFT * (ease - gap) + HARD * Math.max(0, reach - gap)) / gap;
      one.forceX += force * dx;
      one.forceY += force * dy;
      other.forceX -= force * dx;
      other.forceY -= force * dy;
    }
    for (const line of this.network.lines) bear(line, this.onLines[line.index] ?? NONE);
    for (const stop of this.network.stops) {
      for (const { forceX, forceY } of this.onStops[stop.index] ?? NONE) {
        stop.pushX.force += forceX;
        stop.pushY.force += forceY;
      }
    }
  }

  /** The lines that are still pressed into something, or whose city's name is. */
  pinched(): Set<Line> {
    const lines = new Set<Line>();
    for (const { one, other, reach } of this.contacts) {
      if (apart(one, other) > reach - TOLERATED) continue;
      for (const { owner } of [one, other]) {
        for (const line of "lines" in owner ? owner.lines : [owner]) lines.add(line);
      }
    }
    return lines;
  }

  /** Every disc of the cars, where it stands now. */
  cars(): Disc[] {
    this.place();
    return this.onLines.flat();
  }

  private place(): void {
    for (const line of this.network.lines) placeOn(line, this.onLines[line.index] ?? NONE);
    for (const stop of this.network.stops) {
      for (const disc of this.onStops[stop.index] ?? NONE) {
        disc.x = stop.x + disc.along;
        disc.y = stop.y + disc.across;
        disc.forceX = disc.forceY = 0;
      }
    }
  }
}

const NONE: readonly Disc[] = [];
const AROUND = [-ROW, 0, ROW].flatMap((step) => [step - 1, step, step + 1]);

function onLine({ kind }: Disc): boolean {
  return kind === "car";
}

/** `other` was listed first, so it is on a line whenever `one` is. */
function contactOf(one: Disc, other: Disc, square: number): Contact | undefined {
  let reach = one.radius + other.radius;
  let room = ELBOW_ROOM;
  if (one.kind === "city" && onLine(other)) {
    const { a, b } = other.owner as Line;
    if (a === one.owner || b === one.owner) return undefined;
    reach += WIDE_BERTH;
  } else if (one.kind === "name" && onLine(other)) {
    room = 2;
  } else if (!onLine(one) && (one.kind === "city" || other.kind === "city")) {
    // A name must be plainly nearer to its own city than to another.
    reach += 12;
  }
  const ease = reach + room;
  return square < (ease + SKIN) * (ease + SKIN) ? { one, other, reach, ease } : undefined;
}

/** Two and a half discs to a car, from the nose of the first to the tail of the last. */
function discsAlong(line: Line): Disc[] {
  return line.tracks.flatMap(({ length, tunnel, bridge }, track) => {
    const across = (track - (line.tracks.length - 1) / 2) * TRACK_SPACING;
    const radius = CAR_RADIUS + (bridge ? 6 : tunnel ? 1.2 : 0);
    const half = (length - 1) / 2 + (CAR_LENGTH / 2 - 3) / 36;
    const count = Math.ceil(half * 5);
    return Array.from(
      { length: count + 1 },
      (_, n) => new Disc(line, "car", half * ((2 * n) / count - 1), across, radius),
    );
  });
}

function dress(stop: Stop): Disc[] {
  const discs = [new Disc(stop, "city", 0, 0, CITY_RADIUS + 2)];
  if (!stop.nameAt) return discs;
  const spread = (size: number) => {
    const room = Math.max(0, size - 10);
    const count = size < 16 ? 0 : Math.ceil(room / 11);
    return Array.from({ length: count + 1 }, (_, n) => (count ? room * (n / count - 0.5) : 0));
  };
  for (const y of spread(stop.name.height)) {
    for (const x of spread(stop.name.width)) {
      discs.push(new Disc(stop, "name", stop.nameAt.x + x, stop.nameAt.y + y, NAME_RADIUS));
    }
  }
  return discs;
}

function placeOn(line: Line, discs: readonly Disc[]): void {
  const { a, b, halfTurn, chord, length, cars } = line;
  const east = (b.x - a.x) / chord;
  const south = (b.y - a.y) / chord;
  const radius = chord / 2 / sine(halfTurn);
  const base = radius * cosine(halfTurn);
  const step = (2 * pitchOf(length, cars)) / length;
  for (const disc of discs) {
    disc.share = Math.max(-1, Math.min(1, disc.along * step));
    const angle = disc.share * halfTurn;
    const along = chord / 2 + (radius + disc.across) * sine(angle);
    const across = (radius + disc.across) * cosine(angle) - base;
    disc.x = a.x + along * east - across * south;
    disc.y = a.y + along * south + across * east;
    disc.forceX = disc.forceY = 0;
  }
}

/** Passes the forces on a line's discs to its ends, as a lever does, and to its bend. */
function bear(line: Line, discs: readonly Disc[]): void {
  const { a, b, chord } = line;
  const east = (b.x - a.x) / chord;
  const south = (b.y - a.y) / chord;
  for (const { forceX, forceY, share } of discs) {
    if (forceX === 0 && forceY === 0) continue;
    const across = forceY * east - forceX * south;
    const lever = (across * share) / 2;
    a.pushX.force += forceX / 2 + lever * south;
    a.pushY.force += forceY / 2 - lever * east;
    b.pushX.force += forceX / 2 - lever * south;
    b.pushY.force += forceY / 2 + lever * east;
    line.push.force += across * (1 - share * share);
  }
}
