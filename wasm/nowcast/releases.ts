import { InputError, quoted } from '../errors.js';

/** The contents of releases.json, newest last. */
export interface ReleaseList {
  format: 1;
  releases: string[];
}

export const releaseListFile = 'releases.json';
export const indexFile = 'index.json';

export function partFile(part: string): string {
  return `past/${part}.json`;
}

export function parseReleaseList(text: string, file: string): string[] {
  try {
    return (JSON.parse(text) as ReleaseList).releases.map(String);
  } catch {
    throw new InputError(
      'data',
      `${file} is not a list of releases. Fetch it again, or train the data again.`,
    );
  }
}

/** The release asked for, or else the newest. */
export function chooseRelease(releases: string[], wanted: string | undefined): string {
  const release = wanted ?? releases.at(-1) ?? '';
  if (releases.includes(release)) return release;
  throw new InputError(
    'release',
    `There is no release ${quoted(release)}. Use ${releases.join(' or ')}.`,
  );
}
