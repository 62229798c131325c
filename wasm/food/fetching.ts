import { fetchFile } from '../nowcast/start.js';
import type { DataFile } from '../nowcast/nowcaster.js';
import { foodSeries, seriesFile } from './stored.js';

/** Each series' file, or why it did not load. It can be sent to a worker. */
export type SeriesFiles = Record<string, DataFile | Error>;

/** A release can lack the food files, which is a fault only once they are needed. */
export async function fetchSeries(releaseUrl: URL): Promise<SeriesFiles> {
  const fetchOne = async (series: string): Promise<[string, DataFile | Error]> => [
    series,
    await fetchFile(new URL(seriesFile(series), releaseUrl)).catch(
      (error: unknown) => error as Error,
    ),
  ];
  return Object.fromEntries(await Promise.all(foodSeries.map(fetchOne)));
}

export function readerOf(files: SeriesFiles): (series: string) => DataFile {
  return (series) => {
    const file = files[series] ?? new Error(`There is no series ${series}.`);
    if (file instanceof Error) throw file;
    return file;
  };
}
