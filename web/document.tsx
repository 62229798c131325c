import type { JSX } from 'preact';
import type { PageModule, Route } from './shared/route.js';
import { linkTo } from './shared/site.js';

export interface Assets {
  script?: string;
  imports: string[];
  styles: string[];
  preloads: string[];
}

interface DocumentProps {
  route: Route;
  root: string;
  assets: Assets;
  nav: NonNullable<PageModule['nav']>[];
  section: PageModule['nav'];
  /** The site's public address, where it is known. */
  origin?: string;
}

export function Document({
  route,
  root,
  assets,
  nav,
  section,
  origin,
}: DocumentProps): JSX.Element {
  return (
    <html lang="en" data-root={root}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${route.title} | Povcast`}</title>
        <meta name="description" content={route.description} />
        <meta property="og:type" content="website" />
        <meta property="og:site_name" content="Povcast" />
        <meta property="og:title" content={route.title} />
        <meta property="og:description" content={route.description} />
        {origin && <meta property="og:url" content={new URL(route.path, origin).href} />}
        <meta name="twitter:card" content="summary" />
        <link rel="icon" href={linkTo('icon.svg')} type="image/svg+xml" />
        {assets.styles.map((path) => (
          <link rel="stylesheet" href={linkTo(path)} />
        ))}
        {assets.script && <script type="module" src={linkTo(assets.script)} />}
        {assets.imports.map((path) => (
          <link rel="modulepreload" href={linkTo(path)} />
        ))}
        {assets.preloads.map((path) => (
          <link rel="preload" as="fetch" crossorigin="anonymous" href={linkTo(path)} />
        ))}
      </head>
      <body>
        <a class="skip" href="#main">
          Skip to the content
        </a>
        <header>
          <a class="brand" href={linkTo('')}>
            Povcast
          </a>
          <nav aria-label="Site">
            {nav.map((item) => (
              <a href={linkTo(item.path)} aria-current={item === section ? 'page' : undefined}>
                {item.label}
              </a>
            ))}
          </nav>
        </header>
        <main id="main">
          <fieldset
            id="static"
            role="none"
            disabled={Boolean(assets.script)}
            data-query={route.query}
          >
            {route.content}
          </fieldset>
          <div id="live" />
          {assets.script && (
            <noscript>
              <p class="note">
                The controls need JavaScript. Without it, this page shows only its usual view.
              </p>
            </noscript>
          )}
        </main>
        <footer>
          Povcast computes everything on your device, and sends nothing anywhere. Its figures are
          estimates, and are not endorsed by the publishers of its data.{' '}
          <a href={linkTo('methods/')}>Methods, sources and terms</a>.
        </footer>
      </body>
    </html>
  );
}
