import type { ComponentChild } from 'preact';

export interface Size {
  width: number;
  height: number;
}

/** The words that go with a chart, on the page and in every download. */
export interface Caption {
  /** The start of a download's file name. */
  name: string;
  /** States the finding. */
  title: string;
  /** Says what is measured, and in what units. */
  subtitle: string;
  note?: string;
  /** The publishers and the release. */
  source: string;
  release?: string;
  /** Describes the chart to someone who cannot see it. */
  alt: string;
  /** The finding, ready to quote. */
  sentence: string;
}

/**
 * Draws the inside of an SVG. Set colours as attributes from `colours`, never by class, so that a
 * download looks the same as the page.
 */
export type Draw = (size: Size) => ComponentChild;

export const colours = {
  paper: 'var(--paper)',
  ink: 'var(--ink)',
  muted: 'var(--muted)',
  rule: 'var(--rule)',
  baseline: 'var(--baseline)',
  accent: 'var(--accent)',
  series: (index: number): string =>
    index % 7 === 0 ? 'var(--accent)' : `var(--series-${index % 7})`,
};

export const fontSize = 13;

/** Near enough for leaving room; SVG text cannot be measured before it is drawn. */
export function textWidth(text: string): number {
  const capitals = text.replace(/\P{Lu}/gu, '').length;
  return (text.length * 0.58 + capitals * 0.12) * fontSize;
}

export function shortened(text: string, width: number): string {
  const most = Math.floor(width / textWidth('x'));
  return text.length <= most ? text : `${text.slice(0, most - 1).trimEnd()}…`;
}
