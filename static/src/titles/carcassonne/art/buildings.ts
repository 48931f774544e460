/** Whatever is built is seen from the south and lit from the west, however its tile is turned. */
import type { Point } from "../../../table/plane";
import { area, moved, sampled, trace } from "./lines";
import { type Dice, type Marks, type Paint, pen, type Sprite } from "./paint";

const WALL_HEIGHT = 6;

export function house(foot: Point, luck: Dice, roof: Paint, scale = 1): Sprite {
  const { shape, tileSet, arch, line } = pen(foot, scale);
  const tall = luck.chance(0.25);
  const eaves = tall ? luck.between(8, 9.5) : luck.between(4.8, 6.2);
  const ridge = eaves + luck.between(5, 6.2);
  const upstairs = (...xs: number[]) =>
    tall ? xs.map((x) => tileSet(x, eaves - 3.2, 1.4, 1.9)).join("") : "";
  const size = { ...foot, width: 16 * scale, height: (ridge + 5) * scale };
  const shadow = shape(-6, -0.8, -6, 2, 7, 5, 10, 4, 8.5, -0.8);
  if (luck.chance(0.35)) {
    const far = shape(0, ridge - 1.5, 0, ridge + 4.5, 6, eaves + 5.4, 6, eaves - 0.6);
    const marks: Marks = {
      shadow: shape(-4.6, -0.8, -4.6, 2, 5, 8, 8.5, 6, 7.5, -0.8),
      plaster: shape(-5, 0, -5, eaves, 0, ridge - 1, 5, eaves, 5, 0),
      [roof]: shape(-6, eaves - 0.6, -6, eaves + 5.4, 0, ridge + 4.5, 0, ridge - 1.5) + far,
      shade: far,
      timber: luck.chance(0.5)
        ? line(-5, eaves - 0.8, 5, eaves - 0.8) + line(0, eaves - 0.8, 0, ridge - 2)
        : "",
      door: arch(-1.8, 0, 2.2, 3.6),
      window: tileSet(1.4, 1.6, 1.6, 1.9) + upstairs(-2.6, 1.4),
    };
    return { ...size, width: 12 * scale, marks };
  }
  // The long side faces south, with a gable to the east.
  const gable = shape(3, 0, 3, eaves, 4.6, ridge - 0.6, 7, eaves + 1.6, 7, 1.6);
  const marks: Marks = {
    shadow,
    plaster: tileSet(-7, 0, 10, eaves) + gable,
    [roof]: shape(
      -7.8,
      eaves - 0.5,
      -5.8,
      ridge,
      4.8,
      ridge,
      7.7,
      eaves + 1.2,
      6.8,
      eaves + 1.2,
      4.7,
      ridge - 1.6,
      3.2,
      eaves - 0.5,
    ),
    shade: gable + tileSet(-7, eaves - 1.3, 10, 0.8),
    door: arch(luck.pick(-4.6, -2), 0, 2.1, 3.4),
    window: tileSet(0.2, 1.5, 1.5, 1.8) + upstairs(-5.4, -2.6, 0.2),
  };
  return { ...size, marks };
}

/** A belfry, to stand above a city's roofs. */
export function steeple(foot: Point, roof: Paint): Sprite {
  const { shape, tileSet, arch } = pen(foot);
  const side = shape(1.5, 0, 1.5, 15, 4.5, 16, 4.5, 1);
  const slope = shape(1.8, 14.6, 0, 25, 5.2, 15.8);
  const marks: Marks = {
    shadow: shape(-4, -0.8, 4, 6, 9, 5, 6, -0.8),
    stone: tileSet(-4.5, 0, 6, 15) + side,
    [roof]: shape(-5.2, 14.6, 0, 25, 1.8, 14.6) + slope,
    shade: side + slope,
    door: arch(-1.5, 0, 2.6, 4.2),
    window: arch(-1.5, 9.5, 2, 3.8),
  };
  return { ...foot, width: 11, height: 25, marks };
}

export function rampart(line: readonly Point[]): Marks {
  const top = moved(line, 0, -WALL_HEIGHT + 2);
  const base = moved(line, 0, 2.8);
  return {
    shadow: area([...moved(line, 4.5, 4.6), ...[...line].reverse()]),
    stone: area([...base, ...[...top].reverse()]),
    rampart: trace(top),
    battlement: trace(top),
  };
}

export function tower({ x, y }: Point, roof: Paint, scale = 1): Sprite {
  const foot = { x, y: y + 3 };
  const { at, oval, arch } = pen(foot, scale);
  const marks: Marks = {
    shadow: oval(2.5, 0, 6, 2.6),
    stone: `M${at(-4.4, 0)}L${at(-4, 11)} ${at(4, 11)} ${at(4.4, 0)}Q${at(0, -3)} ${at(-4.4, 0)}Z`,
    [roof]: `M${at(-5.3, 10.5)}Q${at(-1.6, 14.5)} ${at(0, 19.5)}Q${at(1.6, 14.5)} ${at(5.3, 10.5)}Q${at(0, 7.3)} ${at(-5.3, 10.5)}Z`,
    shade: `M${at(0, 19.5)}Q${at(1.6, 14.5)} ${at(5.3, 10.5)}L${at(4, 9.8)} ${at(4.4, 0)} ${at(1.6, -1.3)} ${at(1.6, 9)}Z`,
    window: arch(-0.9, 3.6, 1.3, 3),
  };
  return { ...foot, width: 11 * scale, height: 20 * scale, marks };
}

export function gatehouse({ x, y }: Point): Sprite {
  const foot = { x, y: y + 5 };
  const { shape, tileSet, arch } = pen(foot);
  const slope = shape(5, 11.5, 3, 19, 4.6, 19, 9, 11.5);
  const marks: Marks = {
    shadow: shape(-7, -1, 8, 8, 12, 6, 10, -1),
    stone: tileSet(-8, 0, 16, 12),
    slate: shape(-9, 11.5, -4.6, 19, 4.6, 19, 9, 11.5),
    shade: tileSet(5, 0, 3, 11.5) + slope,
    door: arch(-0.5, 0, 6.4, 7.6),
    window: tileSet(-6.2, 7.4, 1.3, 2.4) + tileSet(3, 7.4, 1.3, 2.4),
  };
  return { ...foot, width: 18, height: 19, marks };
}

/** A church with its belfry, and a wing for the monks. */
export function monastery(): Sprite[] {
  const foot = { x: 0, y: 13 };
  const { shape, tileSet, arch, oval, line } = pen(foot, 1.12);
  const sprite = (order: number, marks: Marks) => ({
    x: 0,
    y: foot.y + order / 10,
    width: 48,
    height: 44,
    marks,
  });
  const belfrySide = shape(-11, 2, -11, 25, -8, 26, -8, 3);
  const spireSide = shape(-10.6, 24.5, -13.4, 36, -7.2, 25.8);
  const slope = shape(0, 20, 0, 30, 9.4, 21.4, 9.4, 11.4);
  return [
    sprite(0, {
      shadow: shape(-18, 0, 20, 14, 25, 11, 22, 0, 10, -2, -7, -2),
      plaster: tileSet(6, 2, 14, 8),
      stone: tileSet(-19, 2, 8, 23) + belfrySide,
      tile: shape(6, 9.4, 6, 17.5, 18, 17.5, 21, 9.4),
      slate: shape(-19.8, 24.5, -13.4, 36, -10.6, 24.5) + spireSide,
      shade: belfrySide + spireSide + tileSet(8, 2, 2, 7.4),
      window:
        arch(-15, 17.5, 3, 5.4) +
        arch(-15, 8, 1.4, 3.4) +
        [12, 15, 18].map((x) => arch(x - 0.4, 3.4, 1.8, 4)).join(""),
      pole: line(-13.4, 36, -13.4, 40) + line(-14.9, 38.5, -11.9, 38.5),
    }),
    sprite(1, {
      plaster: shape(-8.2, -1, -8.2, 12.5, 0, 21, 8.2, 12.5, 8.2, -1),
      tile: shape(-9.4, 11.4, -9.4, 21.4, 0, 30, 0, 20) + slope,
      shade: slope,
      door: arch(0, -1, 5, 8),
      window: oval(0, 12.2, 2.4) + arch(-5.4, 3, 1.6, 4.6) + arch(5.4, 3, 1.6, 4.6),
    }),
  ];
}

/** A shield large enough to count from afar. */
export function pennant(middle: Point): Marks {
  const { at, shape } = pen(middle);
  return {
    shadow: `M${at(-5.5, 6.5)}L${at(9, 6.5)} ${at(9, -1)}Q${at(8.5, -8)} ${at(1.5, -10.5)}Q${at(-5, -7)} ${at(-5.5, -1)}Z`,
    shield: `M${at(-7, 8)}L${at(7, 8)} ${at(7, 0)}Q${at(6.5, -6.5)} ${at(0, -9.5)}Q${at(-6.5, -6.5)} ${at(-7, 0)}Z`,
    gold:
      shape(-6.3, 0.5, -6.3, 7.3, 0, 7.3, 0, 0.5) +
      `M${at(0, 0.5)}L${at(6.3, 0.5)}Q${at(6, -6)} ${at(0, -8.7)}Z`,
  };
}

/** The ring of twelve stars on the tile of The Roads of Europe. */
export function starsOfEurope(): Marks {
  const turn = (t: number, radius: number) => ({
    x: radius * Math.sin(2 * Math.PI * t),
    y: -radius * Math.cos(2 * Math.PI * t),
  });
  const star = sampled(10, (t) => turn(t, Math.round(t * 10) % 2 ? 0.95 : 2.3));
  const ring = sampled(12, (t) => turn(t, 10.4)).slice(1);
  const { oval, shape } = pen({ x: 0, y: 0 });
  const traveller =
    oval(0, 3.4, 1.9) +
    shape(
      -4.2,
      0,
      -1.4,
      1.8,
      1.4,
      1.8,
      4.2,
      0,
      1.9,
      -0.8,
      3.6,
      -4.8,
      1,
      -4.8,
      0,
      -2.8,
      -1,
      -4.8,
      -3.6,
      -4.8,
      -1.9,
      -0.8,
    );
  return {
    europe: oval(0, 0, 14.2),
    gold: ring.map(({ x, y }) => area(moved(star, x, y))).join("") + traveller,
  };
}
