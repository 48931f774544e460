/** Each route's id in file order: "a:b" alphabetically, with ":2" on the later track of a double. */
export function routeIds(board: { routes: readonly { a: string; b: string }[] }): string[] {
  const seen = new Map<string, number>();
  return board.routes.map((route) => {
    const pair = cityPair(route);
    const track = (seen.get(pair) ?? 0) + 1;
    seen.set(pair, track);
    return track === 1 ? pair : `${pair}:${track}`;
  });
}

/** What the tracks of a double have in common. */
export function cityPair({ a, b }: { a: string; b: string }): string {
  return a < b ? `${a}:${b}` : `${b}:${a}`;
}

/** A route id's city pair, and which of that pair's tracks it names, from 1. */
export function parseRouteId(id: string): { pair: string; track: number } {
  const [, pair = id, track = 1] = /^(.+:.+):(\d+)$/.exec(id) ?? [];
  return { pair, track: Number(track) };
}
