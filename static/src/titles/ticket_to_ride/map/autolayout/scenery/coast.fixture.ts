import { readFile } from "node:fs/promises";
import type { Coast, Scale } from "./coast";

export function coastFile(scale: Scale): URL {
  return new URL(`coast-${scale}.bin`, import.meta.url);
}

/** For tools and tests, which have no server to fetch it from. */
export async function readCoast(scale: Scale): Promise<Coast> {
  return { scale, bytes: await readFile(coastFile(scale)) };
}
