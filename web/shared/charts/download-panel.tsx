import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Action, CopyButton } from '../controls/action.js';
import { Segments } from '../controls/choice.js';
import { saveCsv } from '../save.js';
import type { Caption, Draw } from './chart.js';
import type { Format, Picture } from './picture.js';

interface DownloadPanelProps {
  caption: Caption;
  draw: Draw;
  height: (width: number) => number;
  rows: readonly object[];
}

export async function savePicture(picture: Picture, format: Format): Promise<void> {
  await (await import('./picture.js')).saveAs(picture, format);
}

export function DownloadPanel({ caption, draw, height, rows }: DownloadPanelProps): JSX.Element {
  // An edit belongs to the title that it replaced, so it cannot outlive the numbers that it quotes.
  const [edit, setEdit] = useState({ of: '', text: '' });
  const [shape, setShape] = useState<Picture['shape']>('slide');
  const title = edit.of === caption.title ? edit.text : caption.title;
  const picture = { caption: { ...caption, title }, draw, height, shape };
  const credit = {
    chart: caption.subtitle,
    note: caption.note,
    source: caption.source,
    release: caption.release,
  };
  return (
    <div class="panel">
      <label class="field">
        <span class="label">Title</span>
        <input
          type="text"
          class="wide"
          maxLength={200}
          value={title}
          onInput={(event) => setEdit({ of: caption.title, text: event.currentTarget.value })}
        />
      </label>
      <Segments
        label="Size"
        value={shape}
        options={
          [
            ['slide', 'Slide'],
            ['phone', 'Phone'],
          ] as const
        }
        onChange={setShape}
      />
      <div class="buttons">
        <Action run={() => savePicture(picture, 'png')}>PNG</Action>
        <Action run={() => savePicture(picture, 'svg')}>SVG</Action>
        <Action
          run={() =>
            saveCsv(
              `${caption.name}.csv`,
              rows.map((row) => ({ ...row, ...credit })),
            )
          }
        >
          CSV
        </Action>
        <CopyButton text={() => caption.alt}>Copy alt text</CopyButton>
      </div>
    </div>
  );
}
