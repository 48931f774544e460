import type { Fault } from "./requests";

export interface Joined {
  file: Blob;
  /** The fault with the name and row of the file that it is in. */
  placed(fault: Fault): Fault;
}

/** A spreadsheet saves each sheet as a CSV file of its own. The server takes them one under another. */
export async function join(files: readonly File[]): Promise<Joined> {
  if (files.length === 1) return { file: files[0] as File, placed: (fault) => fault };
  const parts = files.map((file) => new Blob([file, "\r\n\r\n"]));
  const rows = (await Promise.all(parts.map((part) => part.text()))).map(rowsIn);
  function placed(fault: Fault): Fault {
    let { row } = fault;
    for (const [index, count] of rows.entries()) {
      if (row === undefined) break;
      if (row <= count) return { ...fault, sheet: files[index]?.name, row };
      row -= count;
    }
    return fault;
  }
  return { file: new Blob(parts), placed };
}

export const isCsv = ({ name }: File) => /\.(csv|tsv|txt)$/i.test(name);

/** A quoted cell may run over several lines. */
function rowsIn(text: string): number {
  return text.replace(/(^|[,;\t|])"(?:[^"]|"")*"/gm, "$1x").split(/\r\n|\r|\n/).length - 1;
}
