import type { ComponentChildren, JSX } from 'preact';
import { lineText } from '../../../wasm/format.js';
import type { ReleaseInfo } from '../../../wasm/nowcast/types.js';
import { parseDollars } from '../../../wasm/values.js';
import { Segments } from '../controls/choice.js';
import { Slider } from '../controls/slider.js';
import { officialLines } from './view.js';

interface Control {
  value: number;
  onChange: (value: number) => void;
}

const lineOptions = officialLines.map((line) => [line as number, lineText(line)] as const);

export function OfficialLines(control: Control): JSX.Element {
  return <Segments label="World Bank lines" options={lineOptions} {...control} />;
}

export function LineSlider(control: Control): JSX.Element {
  const format = (line: number): string => lineText(line).replace(/[$,]/g, '');
  return (
    <Slider
      label="Poverty line"
      prefix="$"
      suffix="a day"
      min={0.01}
      max={10000}
      span={[1, 30]}
      step={0.1}
      parse={parseDollars}
      format={format}
      {...control}
    />
  );
}

export function YearSlider({
  info,
  first = info.firstYear,

  ...control
}: Control & { info: ReleaseInfo; first?: number }): JSX.Element {
  return <Slider label="Year" min={first} max={info.lastYear} step={1} isWhole {...control} />;
}

interface LineAndYearProps {
  line: number;
  year: number;
  firstYear?: number;
  info: ReleaseInfo;
  update: (changes: { line?: number; year?: number }) => void;
  children?: ComponentChildren;
}

export function LineAndYear({
  line,
  year,
  firstYear,
  info,
  update,
  children,
}: LineAndYearProps): JSX.Element {
  const lineControl = { value: line, onChange: (value: number) => update({ line: value }) };
  return (
    <div class="controls">
      <OfficialLines {...lineControl} />
      <LineSlider {...lineControl} />
      <YearSlider
        info={info}
        first={firstYear}
        value={year}
        onChange={(value) => update({ year: value })}
      />
      {children}
    </div>
  );
}
