import { InputError } from '../errors.js';
import { DataFile } from './data-file.js';
import { csvGrid } from './read-csv.js';

const mostBytes = 500e6;

export function checkSize(bytes: number, file: string): void {
  if (bytes > mostBytes) {
    throw new InputError(file, `${file} is over the limit of 500 MB. Split it, or drop columns.`);
  }
}

async function gunzip(bytes: Uint8Array, file: string): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      checkSize((size += chunk.length), file);
      controller.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([new Uint8Array(bytes)]).stream();
    const unpacked = packed.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    checkSize(size, file);
    throw new InputError(file, `${file} is damaged or is not a gzip file.`);
  }
}

/** Opens a .xlsx workbook, or CSV with any common separator, which may be gzipped. */
export async function readFile(bytes: Uint8Array, file: string): Promise<DataFile> {
  checkSize(bytes.length, file);
  if (/\.(xls|ods|dta|sav|zip)$/i.test(file)) {
    throw new InputError(file, `${file} is in a format that is not read. Save it as CSV or .xlsx.`);
  }
  if (/\.xls[xm]$/i.test(file)) {
    return new DataFile(await (await import('./read-workbook.js')).workbookGrid(bytes, file));
  }
  return new DataFile(csvGrid(/\.gz$/i.test(file) ? await gunzip(bytes, file) : bytes, file));
}
