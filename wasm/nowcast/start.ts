import { fetchModule, fetchText } from '../fetch.js';
import type { DataFile } from './nowcaster.js';
import { indexFile } from './releases.js';

/** What a nowcaster starts from. It can be sent to a worker. */
export interface Start {
  compiled: WebAssembly.Module;
  index: DataFile;
}

export async function fetchFile(url: URL): Promise<DataFile> {
  return { path: url.href, text: await fetchText(url) };
}

export async function fetchStart(moduleUrl: URL, releaseUrl: URL): Promise<Start> {
  const [compiled, index] = await Promise.all([
    fetchModule(moduleUrl),
    fetchFile(new URL(indexFile, releaseUrl)),
  ]);
  return { compiled, index };
}
