import { useMemo } from "preact/hooks";
import { pure } from "../../../ui/pure";
import { area, trace } from "./lines";
import type { Stroke } from "./paint";
import { HALF, type Part, type Plan, SIDE } from "./plan";
import { type Scene, sceneOf } from "./scene";
import "./paints.css";

type Kind = Parameters<typeof sceneOf>[0];

export const SQUARE = { x: -HALF, y: -HALF, width: SIDE, height: SIDE };

export function Strokes({ strokes }: { strokes: readonly Stroke[] }) {
  return (
    <>
      {strokes.map(([paint, path], index) => (
        <path key={index} class={`p-${paint}`} d={path} />
      ))}
    </>
  );
}

export function Ground({ scene }: { scene: Scene }) {
  return (
    <>
      <rect class="p-grass" {...SQUARE} />
      <Strokes strokes={scene.ground} />
    </>
  );
}

/** One tile by itself, off the map. */
export const TileFace = pure(({ kind, rotation = 0 }: { kind: Kind; rotation?: number }) => {
  const scene = useMemo(() => sceneOf(kind, rotation, ""), [kind, rotation]);
  return (
    <svg class="tile-face" viewBox={`${-HALF} ${-HALF} ${SIDE} ${SIDE}`} aria-hidden="true">
      <Ground scene={scene} />
      <Strokes strokes={scene.upright} />
    </svg>
  );
});

const LAYERS = ["field", "road", "city", "monastery"];

/** A tile in outline with one part picked out, which reads at a size where the painted tile would not. */
export function PartPicture({ plan, part }: { plan: Plan; part: Part }) {
  const parts = [...plan.parts].sort((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind));
  return (
    <svg class="part-picture" viewBox={`${-HALF} ${-HALF} ${SIDE} ${SIDE}`} aria-hidden="true">
      {parts.map((own) => (
        <path
          key={own.spots[0]}
          d={(own.kind === "road" ? trace : area)(own.shape)}
          data-kind={own.kind}
          data-lit={own === part}
        />
      ))}
    </svg>
  );
}
