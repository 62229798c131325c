import type { ComponentChild } from 'preact';

/** One static HTML file. */
export interface Route {
  /** From the site's root: '', 'country/NGA/' or '404.html'. */
  path: string;
  title: string;
  description: string;
  /** What shows until the page's script has its first answer. */
  content: ComponentChild;
  /** The query of the view that `content` shows. Any other view hides it. */
  query?: string;
  /** Files to fetch early: paths from the root, or the names of .wasm files in build/wasm. */
  preload?: string[];
}

/** What each web/pages/<name>/routes.tsx exports. Its main.tsx, if any, is the script. */
export interface PageModule {
  nav?: { label: string; path: string; order: number };
  routes: () => Promise<Route[]> | Route[];
  /** More files to write, by path. */
  files?: () => Promise<Record<string, string>>;
}
