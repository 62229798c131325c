import { InputError, quoted } from '../../wasm/errors.js';

type Entries = [key: string, value: string | number | undefined][];

/** How a page's view is written in its address. `read` throws InputError for a bad value. */
export interface Codec<View> {
  keys: string[];
  read: (query: URLSearchParams) => View;
  write: (view: View) => Entries;
}

const version = '1';

/** What mail and social sites add to links. */
const tracker = /^(utm_.*|mc_.*|_.*|.*clid|igshid|mkt_tok|ref|ref_src)$/;

export function readQuery<View>(codec: Codec<View>, search: string): View {
  const query = new URLSearchParams(search);
  if ((query.get('v') ?? version) !== version) {
    throw new InputError(
      'v',
      `This link is of version ${quoted(query.get('v') ?? '')}, which needs a newer Povcast.`,
    );
  }
  for (const key of query.keys()) {
    if (key === 'v' || tracker.test(key)) continue;
    if (!codec.keys.includes(key)) {
      const remedy =
        codec.keys.length > 0
          ? `This page takes ${codec.keys.join(', ')}.`
          : 'This page takes none.';
      throw new InputError(key, `The address has an unknown option, ${quoted(key)}. ${remedy}`);
    }
    if (query.getAll(key).length > 1)
      throw new InputError(key, `The address gives ${quoted(key)} twice. Keep one.`);
  }
  return codec.read(query);
}

export function toQuery(entries: Entries): string {
  const query = new URLSearchParams();
  for (const [key, value] of entries) if (value !== undefined) query.set(key, String(value));
  query.set('v', version);
  // These three are legal in a query, and keep it readable.
  return `?${query.toString().replace(/%(2C|3A|3B)/g, (code: string) => decodeURIComponent(code))}`;
}

export function writeQuery<View>(codec: Codec<View>, view: View): string {
  return toQuery(codec.write(view));
}

export function optional<Value>(
  query: URLSearchParams,
  key: string,
  parse: (field: string, text: string) => Value,
): Value | undefined {
  const text = query.get(key);
  return text === null ? undefined : parse(key, text);
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): (field: string, text: string) => Choice {
  return (field, text) => {
    const choice = choices.find((each) => each === text);
    if (choice !== undefined) return choice;
    throw new InputError(
      field,
      `The ${field} cannot be ${quoted(text)}. Give ${choices.join(' or ')}.`,
    );
  };
}
