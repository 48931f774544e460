import { pure } from "../../../ui/pure";
import { HALF, SIDE } from "../art/plan";
import { type Scene, sceneOf } from "../art/scene";
import { Ground, Strokes } from "../art/Tile";
import { nameOf, type Tile } from "../land";
import { useTable } from "../model";
import { Layer, on } from "./Layer";

/** Enough for a game's tiles and a turn's trials. */
const KEPT = 200;
const scenes = new Map<string, Scene>();

/** A tile looks the same when it is laid as it did when it was tried. */
export function sceneAt(tile: Tile): Scene {
  const key = `${tile.tile} ${tile.rotation} ${nameOf(tile)}`;
  const scene = scenes.get(key) ?? sceneOf(tile.kind, tile.rotation, nameOf(tile));
  scenes.delete(key);
  scenes.set(key, scene);
  if (scenes.size > KEPT) scenes.delete(scenes.keys().next().value as string);
  return scene;
}

export function squaresPath(squares: readonly { x: number; y: number }[]): string {
  return squares
    .map(({ x, y }) => `M${x * SIDE - HALF} ${y * SIDE - HALF}h${SIDE}v${SIDE}h${-SIDE}Z`)
    .join("");
}

/** The tiles that are laid. Nothing else is drawn on this layer, so it is painted only when one is added. */
export function Landscape() {
  const tiles = [...useTable().land.value.tiles].sort((a, b) => a.y - b.y || a.x - b.x);
  const squares = squaresPath(tiles);
  return (
    <Layer name="land">
      <path class="land-shadow" d={squares} transform="translate(2 7)" />
      <path class="land-edge" d={squares} transform="translate(0 4)" />
      <path class="p-grass" d={squares} />
      <g>
        {tiles.map((tile) => (
          <Plot key={nameOf(tile)} place={on(tile)} scene={sceneAt(tile)} />
        ))}
      </g>
      <path class="land-seams" d={squares} />
      <g>
        {tiles.map((tile) => (
          <Skyline key={nameOf(tile)} place={on(tile)} scene={sceneAt(tile)} name={nameOf(tile)} />
        ))}
      </g>
    </Layer>
  );
}

const Plot = pure(({ place, scene }: { place: string; scene: Scene }) => (
  <g transform={place}>
    <Strokes strokes={scene.ground} />
  </g>
));

const Skyline = pure(({ place, scene, name }: { place: string; scene: Scene; name: string }) => (
  <g transform={place} data-tile={name}>
    <Strokes strokes={scene.upright} />
  </g>
));

/** The tile that is being tried, lifted a little until it is placed. */
export function Trial() {
  const { turn, landToBe } = useTable();
  const tile = turn.trial.value && landToBe.value.at(turn.trial.value);
  if (!tile) return null;
  const scene = sceneAt(tile);
  const outline = squaresPath([{ x: 0, y: 0 }]);
  return (
    <g transform={on(tile)} data-trial={nameOf(tile)} data-rotation={tile.rotation}>
      <g key={`${nameOf(tile)} ${tile.rotation}`} class="trial">
        <path class="trial-glow" d={outline} />
        <Ground scene={scene} />
        <path class="trial-edge" d={outline} />
        <Strokes strokes={scene.upright} />
      </g>
    </g>
  );
}
