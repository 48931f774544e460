import { describe, expect, test } from "vitest";
import { landBetween } from "./coast";
import { readCoast } from "./coast.fixture";

const LAND = {
  Paris: [48.9, 2.3],
  "Chukotka, west of the date line": [67, 178],
  "Chukotka, east of it": [67, -178],
  "the same, a turn on": [67, 182],
  "Viti Levu": [-17.8, 178],
  Vostok: [-78.5, 106.8],
  "the polar plateau": [-87, -170],
  Kansas: [38.5, -98],
};
const SEA = {
  "the Caspian": [42, 50.5],
  "the Bering Sea": [58, 180],
  "the Arctic": [87, 0],
  "the Southern Ocean": [-60, -179],
  "the Gulf of Guinea": [1, 3],
};

describe.each(["50m", "10m"] as const)("the %s coast", (scale) => {
  test.each([90, 1])(
    "tells land from sea in a band %i degrees either side",
    { timeout: 60_000 },
    async (band) => {
      const coast = await readCoast(scale);
      const whole = band === 90 ? landBetween(coast, -88, 88) : undefined;
      const dry = Object.entries({ ...LAND, ...SEA }).filter(([, [lat = 0, lon = 0]]) =>
        (whole ?? landBetween(coast, lat - band, lat + band))({ lat, lon }),
      );
      expect(dry.map(([name]) => name)).toEqual(Object.keys(LAND));
    },
  );
});
