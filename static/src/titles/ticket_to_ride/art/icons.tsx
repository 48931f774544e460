import { Icon } from "../../../art/Icon";
import { disc, row } from "../../../art/paths";

export const TrainIcon = () => (
  <Icon
    solid={`M1 7q0-3 4-3h14q4 0 4 3h-1v7h2v2H0v-2h2V7Z${row(3, 4.5, 8, 5.5, "h4v4h-4Z")}M3.7 17a3 3 0 1 0 5.6 0Zm11 0a3 3 0 1 0 5.6 0Z`}
  />
);
export const StationIcon = () => (
  <Icon
    solid={`M12 1l6 5.5h-1.5V11H21l2.5 4H22v7h-7.5v-4a2.5 2.5 0 0 0-5 0v4H2v-7H.5L3 11h4.5V6.5H6Z${disc(12, 9, 2.4)}${row(2, 4.5, 16, 12.5, "h2.5v3.5h-2.5Z")}`}
  />
);
export const CardsIcon = () => (
  <Icon
    line="M7.5 5.5 3 6.7q-1.3.4-1 1.7l3 11.4q.4 1.3 1.7 1l1.3-.3"
    solid="M12 2h8.5q2 0 2 2v15q0 2-2 2H12q-2 0-2-2V4q0-2 2-2Zm4.25 5.5-3 4 3 4 3-4Z"
  />
);
export const TicketIcon = () => (
  <Icon
    solid={`M1 5h22v4.5a2.5 2.5 0 0 0 0 5V19H1v-4.5a2.5 2.5 0 0 0 0-5ZM6 9h7v2H6Zm0 4h7v2H6Zm9.5-6.5h2V9h-2Zm0 4.25h2v2.5h-2Zm0 4.25h2v2.5h-2Z`}
  />
);
export const TunnelIcon = () => (
  <Icon solid="M1 22v-9a11 11 0 0 1 22 0v9h-4.5v-9a6.5 6.5 0 0 0-13 0v9ZM11 13h2l.5 2h-3Zm-.9 3.5h3.8l.5 2H9.6Zm-.9 3.5h5.6l.6 2H8.6Z" />
);
export const FerryIcon = () => (
  <Icon
    line="M2 21q2.5 2 5 0 2.5 2 5 0 2.5 2 5 0 2.5 2 5 0"
    solid={`M1 12.5h22L19.5 18.5h-16ZM5 7h3l-.5-5H11l.5 5H13l-.5-5H16l.5 5H19v4.5H5Z`}
  />
);
export const ExpressIcon = () => (
  <Icon
    line={disc(7.5, 15.5, 5.5)}
    solid={`${disc(7.5, 15.5, 2.2)}M4 10q1-7 9-7h11q-1 3.5-5 3.5h-6V8h9q-1 3.5-5 3.5h-2.5V13H20q-1 3.5-6.5 3.5Q13 8 4 10Z`}
  />
);
