import { Icon } from "../art/Icon";
import { disc } from "../art/paths";

export const ChatIcon = () => (
  <Icon line="M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2Z" />
);
export const MenuIcon = () => <Icon solid={disc(12, 4, 2.3) + disc(12, 12, 2.3) + disc(12, 20, 2.3)} />;
export const HintIcon = () => (
  <Icon line="M9 17c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5.5-3.5 8.5ZM10 21h4" />
);
export const FasterIcon = () => <Icon solid="M2 5l10 7-10 7Zm10 0 10 7-10 7Z" />;
export const HistoryIcon = () => <Icon line="M3 12a9 9 0 1 0 2.6-6.4L3 8.5M3 3.5v5h5M12 7.5V12l3 2" />;
export const UndoIcon = () => <Icon line="M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5" />;
export const ProgramIcon = () => <Icon line="m7 6-5 6 5 6M17 6l5 6-5 6M14 4l-4 16" />;
export const HideIcon = () => <Icon line="M3 9c4 7 14 7 18 0M12 14.5V19M6.5 13 4 16.5M17.5 13l2.5 3.5" />;
export const PauseIcon = () => <Icon solid="M6 4h4v16H6Zm8 0h4v16h-4Z" />;
export const FoldIcon = () => <Icon line="m5 9 7 7 7-7" />;
