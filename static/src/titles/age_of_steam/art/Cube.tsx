import { t } from "../messages";
import type { Color } from "../types";
import "./cube.css";

/** Each colour has a symbol, so that no one has to tell them by hue. They fit a square from -5 to 5. */
export const CUBE_SYMBOLS: Record<Color, string> = {
  red: "M0-3.3 3.3 2.7H-3.3Z",
  blue: "M0-2.8a2.8 2.8 0 1 0 .01 0Z",
  yellow: "M0-3.6 3 0 0 3.6-3 0Z",
  purple: "M-1-3.2h2V-1h2.2v2H1v2.2h-2V1h-2.2v-2H-1Z",
  black: "M-3-1.1h6v2.2h-6Z",
};

/** For use inside an SVG. It is centred on (x, y). */
export function CubeShape(props: { color: Color; x?: number; y?: number; size?: number }) {
  const { color, x = 0, y = 0, size = 10 } = props;
  return (
    <g class="cube" data-color={color} transform={`translate(${x} ${y}) scale(${size / 10})`}>
      <rect x="-5" y="-5" width="10" height="10" rx="1.6" />
      <path d={CUBE_SYMBOLS[color]} />
    </g>
  );
}

export function CubeIcon({ color }: { color: Color }) {
  return (
    <svg class="cube-icon" viewBox="-5.5 -5.5 11 11" role="img" aria-label={t(`color.${color}`)}>
      <CubeShape color={color} />
    </svg>
  );
}
