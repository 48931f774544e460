import { Icon } from "../../../art/Icon";
import { disc } from "../../../art/paths";

export const MoveIcon = () => <Icon solid="M5 2v17l4.5-4 3 7 3.2-1.4-3-6.8H19Z" />;
export const CityIcon = () => <Icon line={disc(12, 12, 8)} solid={disc(12, 12, 3.8)} />;
export const RouteIcon = () => (
  <Icon line="M5 19 19 5M6.5 12.5l5 5M9.5 9.5l5 5M12.5 6.5l5 5" solid={disc(4, 20, 3) + disc(20, 4, 3)} />
);
export const BridgeIcon = () => <Icon line="M1 17h22M3 21v-4C5 3 19 3 21 17v4M8 8.5V17M12 7v10M16 8.5V17" />;
export const UndoIcon = () => <Icon line="M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4" />;
export const RedoIcon = () => <Icon line="m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4" />;
export const BinIcon = () => <Icon line="M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6" />;
export const BackIcon = () => <Icon line="m11 5-7 7 7 7M4 12h16" />;
export const PlayIcon = () => <Icon solid="M6 3v18l15-9Z" />;
export const PenIcon = () => <Icon line="m4 20 1-5L16 4l4 4L9 19ZM13 7l4 4" />;
export const ChartIcon = () => <Icon solid="M3 12h5v9H3ZM9.5 4h5v17h-5ZM16 9h5v12h-5Z" />;
