/** Something that the caller can put right. The message names the value and a remedy. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(
    /** The option, column or file at fault. */
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** The core needs these parts of the trained data before it can answer. */
export class PartsNeeded extends Error {
  constructor(readonly parts: string[]) {
    super(`Parts of the data have not been loaded: ${parts.join(', ')}.`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A user's text in quotation marks, cut short if it would swamp a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}
