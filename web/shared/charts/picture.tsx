import { render, type JSX } from 'preact';
import { save } from '../save.js';
import { colours, fontSize, type Caption, type Draw, type Size } from './chart.js';

export type Format = 'png' | 'svg';

/** A chart with its words, to stand alone. */
export interface Picture {
  caption: Caption;
  draw: Draw;
  height?: (width: number) => number;
  shape: 'slide' | 'phone';
}

/** 1920 by 1080, and 1080 by 1350. A picture grows taller if its words or rows need the room. */
const shapes = {
  slide: { width: 960, height: 540, zoom: 2 },
  phone: { width: 432, height: 540, zoom: 2.5 },
};
const margin = 22;
const sans = 'Helvetica, Arial, sans-serif';

interface Type {
  size: number;
  family: string;
  weight: number;
  colour: string;
}

const titleType: Type = { size: 22, family: 'Georgia, serif', weight: 700, colour: colours.ink };
const subtitleType: Type = { size: 14, family: sans, weight: 400, colour: colours.muted };
const noteType: Type = { ...subtitleType, size: 11 };

function pen(size?: Size): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  if (!context) throw new Error('this browser cannot draw pictures');
  return context;
}

function wrap(text: string, type: Type, width: number): string[] {
  const ruler = pen();
  ruler.font = `${type.weight} ${type.size}px ${type.family}`;
  const lines: string[] = [];
  // XML cannot hold control characters.
  for (const word of text.split(/[\s\p{Cc}]+/u).filter(Boolean)) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && ruler.measureText(longer).width <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function paragraph(
  text: string,
  type: Type,
  width: number,
): { height: number; at: (top: number) => JSX.Element } {
  const lines = wrap(text, type, width);
  const leading = type.size * 1.3;
  return {
    height: lines.length * leading + 6,
    at: (top) => (
      <g
        font-size={type.size}
        font-family={type.family}
        font-weight={type.weight}
        fill={type.colour}
      >
        {lines.map((line, index) => (
          <text x={margin} y={top + type.size + index * leading}>
            {line}
          </text>
        ))}
      </g>
    ),
  };
}

/** Downloads are always in the light theme. */
function withLightColours(markup: string): string {
  const swatch = document.body.appendChild(
    Object.assign(document.createElement('i'), { className: 'light' }),
  );
  const style = getComputedStyle(swatch);
  const plain = markup.replace(/(?<=(?:fill|stroke)=")var\((--[\w-]+)\)/g, (_, name: string) =>
    style.getPropertyValue(name).trim(),
  );
  swatch.remove();
  return plain;
}

function compose({ caption, draw, height: heightAt, shape }: Picture): Size & { markup: string } {
  const { width, height: usualHeight, zoom } = shapes[shape];
  const inner = width - 2 * margin;
  const title = paragraph(caption.title, titleType, inner);
  const subtitle = paragraph(caption.subtitle, subtitleType, inner);
  const note = paragraph(`${caption.note ?? ''} Source: ${caption.source}`, noteType, inner);
  const top = margin + title.height + subtitle.height;
  const bottom = note.height + margin;
  const chartHeight = Math.max(usualHeight - top - bottom, (heightAt?.(inner) ?? 0) * 0.7, 220);
  const height = Math.round(top + chartHeight + bottom);
  const size = { width: width * zoom, height: Math.round(height * zoom) };
  const holder = document.createElement('div');
  render(
    <svg
      {...size}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      font-family={sans}
      font-size={fontSize}
    >
      <title>{wrap(caption.title, titleType, Infinity)}</title>
      <desc>{caption.alt}</desc>
      <rect width={width} height={height} fill={colours.paper} />
      {title.at(margin)}
      {subtitle.at(margin + title.height)}
      <g transform={`translate(${margin} ${top})`}>{draw({ width: inner, height: chartHeight })}</g>
      {note.at(top + chartHeight + 8)}
    </svg>,
    holder,
  );
  holder.querySelectorAll('[data-page-only]').forEach((element) => element.remove());
  const markup = withLightColours(
    new XMLSerializer().serializeToString(holder.firstChild ?? holder),
  );
  render(null, holder);
  return { ...size, markup };
}

async function rasterise(svg: Blob, size: Size): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  URL.revokeObjectURL(image.src);
  const context = pen(size);
  context.drawImage(image, 0, 0);
  const png = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!png) throw new Error('the picture is too large for this browser');
  return png;
}

export async function saveAs(picture: Picture, format: Format): Promise<void> {
  const { markup, ...size } = compose(picture);
  const svg = new Blob([markup], { type: 'image/svg+xml' });
  save(`${picture.caption.name}.${format}`, format === 'svg' ? svg : await rasterise(svg, size));
}
