import type { TitleManifest } from "..";

export default { rank: 2 } satisfies TitleManifest;
