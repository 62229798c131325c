import { messageOf } from '../../../wasm/errors.js';

/** What the browser keeps under a name on this device. It has nothing if storage is switched off. */
export function stored(name: string): string | null {
  try {
    return localStorage.getItem(`povcast-${name}`);
  } catch {
    return null;
  }
}

/** Erases it, where there is no text. */
export function store(name: string, text?: string): void {
  try {
    if (text === undefined) localStorage.removeItem(`povcast-${name}`);
    else localStorage.setItem(`povcast-${name}`, text);
  } catch (error) {
    throw new Error(`This browser’s storage is full or switched off (${messageOf(error)}).`, {
      cause: error,
    });
  }
}
