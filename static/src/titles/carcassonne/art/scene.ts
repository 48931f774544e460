import { distance, inside, type Point } from "../../../table/plane";
import { gatehouse, house, monastery, pennant, rampart, starsOfEurope, steeple, tower } from "./buildings";
import { blob, cypress, flowers, haystack, plot, pond, sheep, tree, tuft } from "./countryside";
import { area, clearance, trace } from "./lines";
import {
  type Dice,
  dice,
  layered,
  type Marks,
  merged,
  type Paint,
  pen,
  type Sprite,
  type Stroke,
} from "./paint";
import { HALF, type Layout, middleOf, type Part, type Plan, planOf } from "./plan";

/** A tile's picture. On a map, all the ground goes down first, since towers overhang their tiles. */
export interface Scene {
  ground: Stroke[];
  upright: Stroke[];
}

/** What is being gathered for a scene, and the circles of ground that are spoken for. */
interface Site {
  plan: Plan;
  luck: Dice;
  ground: Marks[];
  sprites: Sprite[];
  taken: (Point & { radius: number })[];
}

const ROOFS: Paint[] = ["tile", "tile", "tile", "clay", "clay", "slate"];

/** The `seed` varies the houses and fields between tiles of one kind. */
export function sceneOf(layout: Layout & { set: string }, rotation: number, seed: string): Scene {
  const plan = planOf(layout, rotation);
  const site: Site = { plan, luck: dice(`${layout.id} ${seed}`), ground: [], sprites: [], taken: [] };
  const emblems: Marks[] = [];
  for (const { shape } of partsOf(plan, "road")) {
    const line = trace(shape);
    site.ground.push({ verge: line, road: line, rut: line });
  }
  for (const city of partsOf(plan, "city")) {
    const shield = city.pennant ? placeForPennant(city, plan) : undefined;
    if (shield) emblems.push(pennant(shield));
    buildCity(site, city);
  }
  if (layout.monastery) buildMonastery(site);
  if (plan.junction) buildVillage(site, plan.junction);
  if (layout.set === "roads_of_europe") {
    emblems.push(starsOfEurope());
    site.taken.push({ x: 0, y: 0, radius: 17 });
  }
  if (layout.fields.length > 0) farm(site);
  return {
    ground: merged(site.ground),
    upright: [
      ...layered(site.sprites),
      ...merged(plan.walls.map(rampart)),
      ...layered(towers(site)),
      ...merged(emblems),
    ],
  };
}

function partsOf({ parts }: Plan, kind: Part["kind"]): Part[] {
  return parts.filter((part) => part.kind === kind);
}

/** Rows of houses run right up to a city's open edges, so that it reads as one across tiles. */
function buildCity({ plan, luck, ground, sprites }: Site, city: Part): void {
  ground.push({ paving: area(city.shape) });
  let steeples = city.spots.length > 1 && luck.chance(0.6) ? 1 : 0;
  for (let row = 0; row < 7; row++)
    for (let x = -HALF + luck.between(6, 8) + (row % 2) * 5; x < HALF - 3; ) {
      const foot = { x, y: -HALF + 12 + row * 14.3 + luck.between(-1.6, 1.6) };
      const body = { x, y: foot.y - 5 };
      if (
        !inside(body, [city.shape]) ||
        clearance(body, plan.walls) < 7.5 ||
        clearance(foot, plan.walls) < 3
      ) {
        x += 3;
        continue;
      }
      const roomy = row > 1 && clearance(body, plan.walls) > 17;
      if (roomy && steeples > 0 && luck.chance(0.2)) {
        steeples--;
        sprites.push(steeple(foot, luck.pick("slate", "tile")));
      } else if (luck.chance(0.1)) sprites.push(luck.pick(tree, tree, cypress)(foot, luck));
      else if (!roomy || luck.chance(0.9))
        sprites.push(house(foot, luck, luck.pick(...ROOFS), luck.between(0.92, 1.12)));
      x += luck.between(15, 18);
    }
}

/** Well inside the city, and clear of where a knight would stand. */
function placeForPennant(city: Part, { walls }: Plan): Point {
  const places = [-34, -17, 0, 17, 34].flatMap((y) => [-34, -17, 0, 17, 34].map((x) => ({ x, y })));
  const merit = (place: Point) => Math.min(clearance(place, walls) * 1.6, distance(place, city.anchor), 30);
  return places
    .filter((place) => inside(place, [city.shape]))
    .sort((a, b) => merit(b) - merit(a))[0] as Point;
}

/** Every tile that has a wall at a corner draws the same tower there, which hides the joint. */
function towers({ plan, luck }: Site): Sprite[] {
  const { walls, gate } = plan;
  const along = walls.flatMap((wall) => {
    if (gate) return [];
    const spaced =
      walls.length > 1 || luck.chance(0.35) ? [middleOf(wall)] : ([wall[7], wall[13]] as Point[]);
    return spaced.map((place) => tower(place, luck.pick("slate", "slate", "tile"), 0.92));
  });
  const ends = walls
    .flatMap((wall) => [wall[0], wall.at(-1)] as Point[])
    .map((corner) => tower(corner, "slate"));
  return [...along, ...ends, ...(gate ? [gatehouse(gate)] : [])];
}

function buildMonastery({ luck, ground, sprites, taken, plan }: Site): void {
  const { oval } = pen({ x: 0, y: 4 });
  ground.push({ street: oval(0, 0, 27, 20), glow: oval(0, -8, 20, 11) });
  sprites.push(...monastery());
  taken.push({ x: 0, y: 0, radius: 28 }, { x: -15, y: -24, radius: 9 });
  const roads = partsOf(plan, "road").map(({ shape }) => shape);
  for (const [x, y] of [
    [-27, 14],
    [-21, 22],
    [27, 16],
    [21, 23],
    [22, -9],
  ] as const)
    if (clearance({ x, y: y - 5 }, roads) > 9) sprites.push(cypress({ x, y }, luck));
}

/** The roads end on a green with a well, among cottages. */
function buildVillage({ plan, luck, ground, sprites, taken }: Site, middle: Point): void {
  const { oval, tileSet, shape, line } = pen(middle);
  ground.push({ glow: oval(0, 0, 17, 14) });
  const well: Marks = {
    shadow: oval(1.5, -2.6, 5, 2),
    stone: tileSet(-3.4, -3, 6.8, 3.4),
    tile: shape(-4.8, 4, -3, 7.4, 3, 7.4, 4.8, 4),
    timber: line(-2.8, 0, -2.8, 4) + line(2.8, 0, 2.8, 4),
  };
  sprites.push({ ...middle, y: middle.y - 20, width: 0, height: 0, marks: { street: oval(0, 0, 11.5, 10) } });
  sprites.push({ ...middle, width: 10, height: 30, marks: well });
  for (const [dx, dy] of [
    [-17, -8],
    [17, -8],
    [-16, 21],
    [17, 22],
    [0, -13],
  ] as const) {
    const foot = { x: middle.x + dx + luck.between(-1, 1), y: middle.y + dy };
    const body = { x: foot.x, y: foot.y - 6 };
    if (
      clearance(body, plan.walls) < 9 ||
      clearance(
        body,
        partsOf(plan, "road").map((road) => road.shape),
      ) < 9
    )
      continue;
    sprites.push(house(foot, luck, luck.pick("thatch", "tile", "thatch", "clay"), 1.02));
    taken.push({ ...body, radius: 10 });
  }
}

function farm({ plan, luck, ground, sprites, taken }: Site): void {
  const cities = partsOf(plan, "city").map(({ shape }) => shape);
  const borders = [...plan.walls, ...partsOf(plan, "road").map(({ shape }) => shape)];
  const roomAt = (point: Point) =>
    inside(point, cities)
      ? 0
      : Math.min(
          HALF - Math.max(Math.abs(point.x), Math.abs(point.y)),
          clearance(point, borders) - 6,
          ...taken.map((other) => distance(point, other) - other.radius),
        );
  const anywhere = () => ({ x: luck.between(-46, 46), y: luck.between(-46, 46) });
  /** Finds and takes a free circle, if a few tries come upon one. */
  function claim(least: number, most: number, where = anywhere) {
    for (let tries = 0; tries < 12; tries++) {
      const point = where();
      const radius = Math.min(most, roomAt(point));
      if (radius < least) continue;
      taken.push({ ...point, radius });
      return { ...point, radius };
    }
  }
  function gather(count: number, radius: number, make: (foot: Point, luck: Dice) => Sprite) {
    const first = claim(radius + 1.5, radius + 1.5);
    if (!first) return;
    const near = () => ({ x: first.x + luck.between(-15, 15), y: first.y + luck.between(-12, 12) });
    const places = [first, ...Array.from({ length: count - 1 }, () => claim(radius, radius, near))];
    for (const place of places) if (place) sprites.push(make({ x: place.x, y: place.y + 4 }, luck));
  }

  for (const paint of ["meadow", "pasture", "meadow", "pasture"]) {
    const point = { x: luck.between(-32, 32), y: luck.between(-36, 36) };
    ground.push({
      [paint]: blob(point, Math.min(HALF - Math.abs(point.x), (HALF - Math.abs(point.y)) / 0.72, 34), luck),
    });
  }
  for (const odds of [0.7, 0.25]) {
    const place = luck.chance(odds) && claim(11, 21);
    if (place) ground.push(...plot(place, place.radius, luck));
  }
  const water = luck.chance(0.13) && claim(9, 13);
  if (water) ground.push(pond(water, water.radius, luck));
  if (luck.chance(0.7)) gather(luck.pick(2, 3, 5, 7), 3.8, tree);
  if (luck.chance(0.3)) gather(luck.pick(2, 3), 3, cypress);
  if (luck.chance(0.3)) gather(luck.pick(3, 4), 3.6, sheep);
  else if (luck.chance(0.2)) gather(3, 3.6, haystack);
  gather(1, 4, tree);
  for (let count = 0; count < 8; count++) {
    const place = claim(4, 5);
    if (place) ground.push(count < 2 ? flowers(place, luck) : tuft(place));
  }
}
