/** What grows and grazes. None of it means anything in the game, so none of it may look like a border. */
import type { Point } from "../../../table/plane";
import { area, sampled, trace } from "./lines";
import { type Dice, type Marks, pen, type Sprite } from "./paint";

export function tree(foot: Point, luck: Dice): Sprite {
  const scale = luck.between(0.85, 1.2);
  const { oval, tileSet } = pen(foot, scale);
  const marks: Marks = {
    shadow: oval(2.2, 0.2, 5, 1.9),
    trunk: tileSet(-0.7, 0, 1.4, 4),
    [luck.chance(0.12) ? "autumn" : "leaf"]: oval(-2.2, 5.4, 3) + oval(2.2, 5.4, 3) + oval(0, 8, 3.5),
    sunlit: oval(-0.9, 8.7, 2.2) + oval(-2.8, 6, 1.7),
  };
  return { ...foot, width: 10.4 * scale, height: 11.5 * scale, marks };
}

export function cypress(foot: Point, luck: Dice): Sprite {
  const { at, oval } = pen(foot, luck.between(0.85, 1.15));
  const marks: Marks = {
    shadow: oval(2.4, 0.3, 3.8, 1.2),
    cypress: `M${at(0, 0)}C${at(-4, 0.5)} ${at(-2.4, 8)} ${at(0, 14)}C${at(2.4, 8)} ${at(4, 0.5)} ${at(0, 0)}Z`,
    sunlit: `M${at(-0.6, 2)}Q${at(-2.8, 4)} ${at(-0.2, 11.5)}Z`,
  };
  return { ...foot, width: 5, height: 15, marks };
}

export function sheep(foot: Point, luck: Dice): Sprite {
  const { oval, tileSet } = pen(foot);
  const marks: Marks = {
    shadow: oval(0.8, 0, 3, 0.9),
    trunk: tileSet(-1.6, 0, 0.7, 1.5) + tileSet(0.9, 0, 0.7, 1.5),
    wool: oval(0, 2.4, 2.7, 1.7),
    door: oval(luck.pick(-2.7, 2.7), luck.pick(1.5, 3), 0.95),
  };
  return { ...foot, width: 7, height: 4, marks };
}

export function haystack(foot: Point): Sprite {
  const { at, oval } = pen(foot);
  const marks: Marks = {
    shadow: oval(1.4, 0, 4, 1.3),
    hay: `M${at(-3, 0)}C${at(-3, 7.5)} ${at(3, 7.5)} ${at(3, 0)}Q${at(0, -1.2)} ${at(-3, 0)}Z`,
    shade: `M${at(0.4, 5.6)}Q${at(2.9, 4.6)} ${at(3, 0)}L${at(1.2, -0.5)}Z`,
  };
  return { ...foot, width: 7, height: 6, marks };
}

/** Two strips of different crops, side by side within a circle. */
export function plot(middle: Point, radius: number, luck: Dice): Marks[] {
  const angle = luck.between(-0.45, 0.45) + luck.pick(0, 0, Math.PI / 2);
  const [cos, sin] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
  const at = (u: number, v: number) => ({
    x: middle.x + u * cos - v * sin - 0.12 * v * cos,
    y: middle.y + (u * sin + v * cos) * 0.85,
  });
  const split = luck.between(-0.15, 0.15);
  const strips =
    radius > 14
      ? [
          [-0.66, split - 0.05],
          [split + 0.05, 0.66],
        ]
      : [[-0.58, 0.58]];
  return (strips as [number, number][]).map(([from, to]) => {
    const [left, right] = [-luck.between(0.68, 0.88), luck.between(0.68, 0.88)];
    const rows = Math.max(2, Math.round(((to - from) * radius) / 2.8));
    const lines = Array.from({ length: rows }, (_, row) => {
      const v = from + ((to - from) * (row + 0.5)) / rows;
      return trace([at(left + 0.05, v), at(right - 0.05, v)]);
    }).join("");
    const outline = area([at(left, from), at(right, from), at(right, to), at(left, to)]);
    return luck.pick<Marks>(
      { wheat: outline, furrow: lines },
      { wheat: outline, furrow: lines },
      { crop: outline, furrow: lines },
      { soil: outline, hedge: lines },
      luck.pick<Marks>({ lavender: outline, furrow: lines }, { soil: outline, furrow: lines }),
    );
  });
}

export function blob(middle: Point, radius: number, luck: Dice): string {
  const [first, second] = [luck.between(0, 7), luck.between(0, 7)];
  return area(
    sampled(24, (t) => {
      const angle = 2 * Math.PI * t;
      const reach = radius * (0.8 + 0.12 * Math.sin(2 * angle + first) + 0.08 * Math.sin(3 * angle + second));
      return { x: middle.x + reach * Math.cos(angle), y: middle.y + 0.72 * reach * Math.sin(angle) };
    }),
  );
}

export function pond(middle: Point, radius: number, luck: Dice): Marks {
  const { line } = pen(middle, radius / 10);
  return { water: blob(middle, radius, luck), ripple: line(-4, 1.2, 0, 1.2) + line(-0.5, -1.6, 3.5, -1.6) };
}

export function tuft(foot: Point): Marks {
  const { line } = pen(foot);
  return { tuft: line(-1.7, 1.7, -0.8, 0) + line(0, 2.4, 0, 0) + line(1.7, 1.7, 0.8, 0) };
}

export function flowers(middle: Point, luck: Dice): Marks {
  const { oval } = pen(middle);
  const heads = Array.from({ length: 5 }, () => oval(luck.between(-4, 4), luck.between(-3, 3), 0.65));
  return { [luck.pick("poppy", "daisy", "daisy")]: heads.join("") };
}
