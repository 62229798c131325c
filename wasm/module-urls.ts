/** The data's folder from the browser module's, which differs between the package and the site. */
declare const DATA_PATH: string;

const here = import.meta.url;

export function moduleUrl(name: string): URL {
  return new URL(`${name}.wasm`, here);
}

export function dataUrl(given: string | undefined): URL {
  return given ? new URL(given.replace(/\/?$/, '/'), location.href) : new URL(DATA_PATH, here);
}
