import { Icon } from "../../../../art/Icon";
import { disc, row } from "../../../../art/paths";
import { pure } from "../../../../ui/pure";
import { CardFrame } from "../../art/CardFrame";

/** The event deck: a minister's red box, with a paper caught in the lid. */
export const EventBack = pure(() => {
  return (
    <CardFrame back ground="#1f3557">
      <path d={row(22, 4.4, 2, 4, "h.6v58h-.6Z")} fill="var(--paper)" opacity=".14" />
      <path d="M38 19v-5q0-3 3-3h14q3 0 3 3v5" fill="none" stroke="var(--brass)" stroke-width="3" />
      <rect x="19" y="18" width="58" height="33" rx="2.5" fill="var(--card-red)" />
      <path d="M62 28h11l-2 10-11-3Z" fill="var(--paper)" />
      <path d="M19 26.5h58v2H19Z" fill="#82200f" />
      <path
        d={`M19 44l7 7h-7ZM77 44v7h-7Z${row(2, 34, 17, 20, "h8v3h-8Z")}${row(2, 25, 24, 42, "h4v7h-4Z")}${disc(48, 35, 11)}`}
        fill="var(--brass-light)"
      />
      <path d={`M45.5 27h5l-1 10h-3Z${disc(48, 41, 2.2)}`} fill="#82200f" />
      <path
        d="M11 7h74a4 4 0 0 0 4 4v40a4 4 0 0 0-4 4H11a4 4 0 0 0-4-4V11a4 4 0 0 0 4-4Z"
        fill="none"
        stroke="var(--brass)"
      />
    </CardFrame>
  );
});

export const GovernmentIcon = () => (
  <Icon
    line="M2.5 9.750h19M2.5 15.750h19"
    solid={`M3 1.5h18v3H3Z${row(3, 4.5, 4.5, 6, "h3v15l-1.5 4-1.5-4Z")}`}
  />
);
export const EventIcon = () => (
  <Icon
    solid={`M6.5 1.5h11q2.5 0 2.5 2.5v16q0 2.5-2.5 2.5h-11Q4 22.5 4 20V4q0-2.5 2.5-2.5ZM10 5l.7 9h2.6l.7-9Z${disc(12, 17.5, 1.9)}`}
  />
);
export const BridgeIcon = () => (
  <Icon line="M3 15C5 1 19 1 21 15M9 6v9M15 6v9" solid="M0 14h24v3h-2v4h-4v-4H6v4H2v-4H0Z" />
);
