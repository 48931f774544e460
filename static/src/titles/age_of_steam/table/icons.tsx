import { Icon } from "../../../art/Icon";
import type { SpecialAction } from "../types";

const TRAIN = "M2 5h8v5h6V6h3v4h2v6H2Zm3 11a2.5 2.5 0 1 0 3 0m7 0a2.5 2.5 0 1 0 3 0";

const ACTIONS: Record<SpecialAction, string> = {
  first_move: "M3 8h8v8H3Zm11 4h7m-3-4 4 4-4 4",
  first_build: "M8 3 6 21M16 3l2 18M5 7h14M4 12h16M3 17h18",
  turn_order: "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
  locomotive: TRAIN,
  engineer: "M2 18h20M4 18v-3a8 8 0 0 1 16 0v3M10 12V5h4v7",
  restation: "M3 17l2.5-4h5l2.5 4-2.5 4h-5ZM8 9c1-7 11-7 11 4m-3-3 3 3 3-3",
};

export const TrainIcon = () => <Icon line={TRAIN} />;
export const IncomeIcon = () => <Icon line="m3 18 6-7 4 4 8-9m-6 0h6v6" />;
export const ActionIcon = ({ action }: { action: SpecialAction }) => <Icon line={ACTIONS[action]} />;
