import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import type { Plugin } from "vite";

/** In a smaller file, Zopfli's search for the best blocks is slow and saves only a few bytes. */
const WORTH_SPLITTING = 16_000;

/** Writes a Brotli and a gzip copy beside each script, stylesheet and drawing, for the server to send instead. */
export function compressed(): Plugin {
  return {
    name: "compressed",
    async writeBundle({ dir = "" }, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css|svg)$/.test(name)) continue;
        const content = Buffer.from(file.type === "chunk" ? file.code : file.source);
        const write = (suffix: string, copy: Uint8Array) => writeFileSync(join(dir, name + suffix), copy);
        // The slow compressors would spend most of the build's time on these, which are not on the way to a game.
        if (/\/(docs|swagger|worker|EditorPage|BalanceReport)-/.test(name)) {
          write(".gz", gzipSync(content));
        } else {
          write(".br", brotliCompressSync(content));
          // Its gzip is 4% smaller than zlib's. Over plain HTTP, as on a home network, browsers take no Brotli.
          write(
            ".gz",
            await zopfli(content, { numiterations: 1, blocksplitting: content.length > WORTH_SPLITTING }),
          );
        }
      }
    },
  };
}
