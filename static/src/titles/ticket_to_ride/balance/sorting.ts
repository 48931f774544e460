import type { Report } from "./messages";

export function mostContested({ routes }: Report) {
  return [...routes].sort(
    (a, b) => b.contested.value - a.contested.value || b.claimed.value - a.claimed.value,
  );
}

export function easiestFirst({ tickets }: Report) {
  const gap = ({ net, expected }: Report["tickets"][number]) => (net ? net.value - (expected ?? 0) : 0);
  return [...tickets].sort((a, b) => gap(b) - gap(a));
}
