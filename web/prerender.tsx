import { render } from 'preact-render-to-string';
import type { Manifest } from 'vite';
import { Document, type Assets } from './document.js';
import type { PageModule, Route } from './shared/route.js';
import { setRoot } from './shared/site.js';

const pages = import.meta.glob<PageModule>('./pages/*/routes.tsx', { eager: true });

function assetsFor(entry: string, route: Route, manifest: Manifest): Assets {
  const chunks = new Set([entry]);
  for (const key of chunks) manifest[key]?.imports?.forEach((name) => chunks.add(name));
  const [script, ...imports] = [...chunks].map((key) => manifest[key]?.file);
  return {
    script,
    imports: imports.filter((file) => file !== undefined),
    styles: [
      manifest['web/shared/styles/index.css']?.file ?? '',
      ...[...chunks].flatMap((key) => manifest[key]?.css ?? []),
    ],
    preloads: (route.preload ?? []).map((path) => manifest[`build/wasm/${path}`]?.file ?? path),
  };
}

/**
 * Every page's HTML and extra files, by path. `origin` is the site's public address, which only
 * link previews and the page for unknown addresses need.
 */
export async function renderSite(
  manifest: Manifest,
  origin?: string,
): Promise<Record<string, string>> {
  const nav = Object.values(pages)
    .flatMap((page) => page.nav ?? [])
    .sort((one, other) => one.order - other.order);
  const files: Record<string, string> = {};
  for (const [path, page] of Object.entries(pages)) {
    const entry = path.replace('./', 'web/').replace('routes.tsx', 'main.tsx');
    for (const route of await page.routes()) {
      // A host serves 404.html at any depth, so its links cannot be relative.
      const isFile = route.path.endsWith('.html');
      const root = isFile
        ? new URL(origin ?? 'file:///').pathname
        : route.path.replace(/[^/]+/g, '..');
      setRoot(root);
      const html = render(
        <Document
          route={route}
          root={root}
          assets={assetsFor(entry, route, manifest)}
          nav={nav}
          section={page.nav}
          origin={origin}
        />,
      );
      files[isFile ? route.path : `${route.path}index.html`] = `<!doctype html>${html}`;
    }
    Object.assign(files, await page.files?.());
  }
  return files;
}
