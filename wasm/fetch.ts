import { InputError, messageOf } from './errors.js';

async function fetchAs<Result>(
  url: URL,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${String(response.status)}`);
    return await read(response);
  } catch (error) {
    throw new InputError(
      'file',
      `The file ${url.pathname} did not load (${messageOf(error)}). Check your connection and reload.`,
    );
  }
}

export function fetchText(url: URL): Promise<string> {
  return fetchAs(url, (response) => response.text());
}

export function fetchModule(url: URL): Promise<WebAssembly.Module> {
  // Streaming compilation would fail on hosts that do not know the .wasm type.
  return fetchAs(url, async (response) => WebAssembly.compile(await response.arrayBuffer()));
}
