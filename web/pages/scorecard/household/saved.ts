import type { Card, HouseholdReply } from '../../../../wasm/scorecard/types.js';
import { store, stored } from '../storage.js';

/** It holds its own wording and results, so that it outlives the card that scored it. */
export interface SavedHousehold {
  savedAt: string;
  code: string;
  members?: number;
  card: string;
  answers: [question: string, answer: string][];
  results: HouseholdReply['rows'];
}

const name = 'households';
const version = 1;

function isWhole(household: Partial<SavedHousehold> | null): boolean {
  return Array.isArray(household?.answers) && Array.isArray(household.results);
}

export function storedList(): string {
  return stored(name) ?? JSON.stringify({ version, households: [] });
}

/** Undefined if the list is damaged or from a later version. It is then never written over. */
export function savedHouseholds(): SavedHousehold[] | undefined {
  try {
    const list = JSON.parse(storedList()) as { version: number; households: SavedHousehold[] };
    return list.version === version && list.households.every(isWhole) ? list.households : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the list afresh, since another tab may have added to it. */
export function editSaved(edit: (households: SavedHousehold[]) => SavedHousehold[]): void {
  const households = savedHouseholds();
  if (!households)
    throw new Error('The list on this device cannot be read. Download it, and erase it.');
  store(name, JSON.stringify({ version, households: edit(households) }));
}

export function eraseSaved(): void {
  store(name);
}

export function isFrom(card: Card, household: SavedHousehold): boolean {
  return household.card === card.name;
}

/** A header and rows, which the group part can read back. */
export function asTable(households: SavedHousehold[]): (string | number)[][] {
  const rows = households.map(
    ({ savedAt, code, members, card, answers, results }) =>
      new Map<string, string | number>([
        ['household_code', code],
        ['hh_size', members ?? ''],
        ['saved_at', savedAt],
        ['card', card],
        ...answers,
        ...results.flatMap(({ line, score, likelihood }): [string, number][] => [
          [`score ${line}`, score],
          [`likelihood ${line}`, likelihood],
        ]),
      ]),
  );
  const header = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return [header, ...rows.map((row) => header.map((heading) => row.get(heading) ?? ''))];
}
