let root = typeof document === 'undefined' ? '' : (document.documentElement.dataset.root ?? '');

/** The build sets this before it renders each page. */
export function setRoot(path: string): void {
  root = path;
}

/** A link to a path within the site, which may be served from any folder. */
export function linkTo(path: string): string {
  return root + path || './';
}

export function siteUrl(path: string): URL {
  return new URL(linkTo(path), location.href);
}
