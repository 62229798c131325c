import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CopyButton } from '../controls/action.js';
import { DataTable, type TableColumn } from '../data-table.js';
import { permanentLink } from '../use-view.js';
import { fontSize, type Caption, type Draw } from './chart.js';
import { DownloadPanel } from './download-panel.js';

export interface FigureProps<Row> extends Caption {
  draw: Draw;
  height?: (width: number) => number;
  /** If given, the chart is redrawn only when this or its width changes. */
  drawnFrom?: unknown;
  /** The table behind the chart. The CSV has every field of each row. */
  rows: readonly Row[];
  columns: TableColumn<Row>[];
  /** Controls, which sit right under the chart. */
  children?: ComponentChildren;
}

const usualHeight = (width: number): number => Math.max(260, Math.min(400, width * 0.55));

export function citation({ title, source }: Caption): string {
  const today = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
  return `Povcast (${new Date().getFullYear()}), “${title}”. ${source} Retrieved ${today} from ${permanentLink()}`;
}

/** A chart with its title, source, table, downloads, and a sentence and a citation to copy. */
export function Figure<Row extends object>({
  draw,
  drawnFrom = draw,
  height = usualHeight,
  rows,
  columns,
  children,
  ...caption
}: FigureProps<Row>): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(760);
  const [panel, setPanel] = useState<'Table' | 'Download' | 'Quote'>();
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void => setWidth(Math.max(240, element.clientWidth));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const size = { width, height: Math.round(height(width)) };
  const drawing = useMemo(() => draw(size), [drawnFrom, width]);

  return (
    <figure>
      <figcaption>
        <h2>{caption.title}</h2>
        <p>{caption.subtitle}</p>
      </figcaption>
      <div ref={frame} class="chart">
        <svg
          viewBox={`0 0 ${size.width} ${size.height}`}
          role="img"
          aria-label={caption.alt}
          font-size={fontSize}
        >
          {drawing}
        </svg>
      </div>
      {children}
      <p class="note">
        {caption.note} Source: {caption.source}
      </p>
      <div class="tools">
        {(['Table', 'Download', 'Quote'] as const).map((name) => (
          <button
            type="button"
            aria-expanded={panel === name}
            onClick={() => setPanel(panel === name ? undefined : name)}
          >
            {name}
          </button>
        ))}
      </div>
      {panel === 'Table' && (
        <div class="tall">
          <DataTable label={`Table: ${caption.title}`} rows={rows} columns={columns} />
        </div>
      )}
      {panel === 'Download' && (
        <DownloadPanel caption={caption} draw={draw} height={height} rows={rows} />
      )}
      {panel === 'Quote' && (
        <div class="panel">
          <p>{caption.sentence}</p>
          <div class="buttons">
            <CopyButton
              text={() => `${caption.sentence} Source: ${caption.source} ${permanentLink()}`}
            >
              Copy sentence
            </CopyButton>
            <CopyButton text={() => citation(caption)}>Copy citation</CopyButton>
          </div>
        </div>
      )}
    </figure>
  );
}
