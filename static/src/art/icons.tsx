import { Icon } from "./Icon";
import { disc } from "./paths";

export const BotIcon = () => (
  <Icon
    line="M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM12 8V5M1.5 13v2M22.5 13v2"
    solid={disc(9, 13.5, 1.7) + disc(15, 13.5, 1.7) + disc(12, 3.5, 2)}
  />
);
export const CopyIcon = () => (
  <Icon line="M11 9h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2ZM5 15a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2" />
);
export const ShareIcon = () => (
  <Icon line="M18 5 6 12l12 7" solid={disc(18, 5, 3.4) + disc(6, 12, 3.4) + disc(18, 19, 3.4)} />
);
export const CloseIcon = () => <Icon line="M5 5l14 14M19 5 5 19" />;
export const CheckIcon = () => <Icon solid="m2 13 2.6-2.6L9.2 15 19.4 4.6 22 7.2 9.2 20.2Z" />;
export const CrossIcon = () => (
  <Icon solid="M4 6.6 6.6 4 12 9.4 17.4 4 20 6.6 14.6 12l5.4 5.4-2.6 2.6-5.4-5.4L6.6 20 4 17.4 9.4 12Z" />
);
export const HelpIcon = () => (
  <Icon
    line={`${disc(12, 12, 10)}M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5.9-1.5 1.6`}
    solid={disc(12, 17.3, 1.3)}
  />
);
export const HomeIcon = () => <Icon line="m2.5 11.5 9.5-8.5 9.5 8.5M5 10v11h4.5v-6h5v6H19V10" />;
export const CrownIcon = () => <Icon solid="M1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L20 17H4ZM4 18.5h16V21H4Z" />;
export const EyeIcon = () => (
  <Icon line="M2 12c4.5-9 15.5-9 20 0-4.5 9-15.5 9-20 0Z" solid={disc(12, 12, 3.4)} />
);
export const DownloadIcon = () => <Icon line="M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4" />;
export const PeopleIcon = () => (
  <Icon
    solid={`${disc(8.5, 7.5, 4)}${disc(17.5, 8.5, 3)}M1 21c0-10.5 15-10.5 15 0Zm17 0c0-3-1-5.3-2.6-7 4-1.7 7.6 1 7.6 7Z`}
  />
);
export const SettingsIcon = () => (
  <Icon line="M3 6h18M3 12h18M3 18h18" solid={disc(8, 6, 3) + disc(16, 12, 3) + disc(10, 18, 3)} />
);
export const SearchIcon = () => <Icon line="M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM15.5 15.5 21 21" />;
export const PlanIcon = () => (
  <Icon line="M5 19h9a3.5 3.5 0 0 0 0-7h-4a3.5 3.5 0 0 1 0-7h9" solid={disc(4, 19, 3) + disc(20, 5, 3)} />
);
export const WarningIcon = () => <Icon solid="M12 2 23 21H1ZM10.8 9v6h2.4V9ZM10.8 16.6v2.4h2.4v-2.4Z" />;
