import type { ComponentChildren } from "preact";

interface Props {
  ground: string;
  /** In a narrow place a back is cropped to its middle, and a face to the side with its symbol. */
  back?: boolean;
  children: ComponentChildren;
}

/** The cream edge of a card. It is painted over the picture, which so needs no clip path (and no id). */
export function CardFrame({ ground, back, children }: Props) {
  return (
    <svg
      class="card-face"
      viewBox="0 0 96 62"
      preserveAspectRatio={back ? "xMidYMid slice" : "xMinYMid slice"}
      aria-hidden="true"
    >
      <path d="M2 2h92v58H2Z" fill={ground} />
      {children}
      <g fill="none">
        <rect x="1.75" y="1.75" width="92.5" height="58.5" rx="4.25" stroke="var(--paper)" stroke-width="3" />
        {/* Hairlines keep the edge visible on a cream page and around the white card. */}
        <g stroke="var(--ink)" stroke-opacity=".35" stroke-width=".5">
          <rect x=".25" y=".25" width="95.5" height="61.5" rx="5.75" />
          <rect x="3.25" y="3.25" width="89.5" height="55.5" rx="2.75" />
        </g>
      </g>
    </svg>
  );
}
