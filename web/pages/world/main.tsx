import type { JSX } from 'preact';
import shapes from 'virtual:map';
import { fetchText } from '../../../wasm/fetch.js';
import type { Core } from '../../shared/nowcast/core.js';
import { mountNowcastPage } from '../../shared/nowcast/mount.js';
import type { PageProps } from '../../shared/nowcast/page.js';
import { officialLines } from '../../shared/nowcast/view.js';
import { siteUrl } from '../../shared/site.js';
import { useAnswer, useSettled } from '../../shared/use-answer.js';
import {
  answerWorld,
  computeTrends,
  trendsFile,
  type TrendRow,
  type WorldAnswer,
} from './answers.js';
import { WorldPage } from './page.js';
import { worldCodec, type WorldView } from './view.js';

async function trendsAt(core: Core, line: number): Promise<TrendRow[]> {
  if (!officialLines.some((official) => official === line)) return computeTrends(core, line);
  return JSON.parse(await fetchText(siteUrl(trendsFile(core.info.release, line)))) as TrendRow[];
}

function LiveWorldPage(props: PageProps<WorldView, WorldAnswer>): JSX.Element {
  const settled = useSettled(props.answer);
  const { core } = settled;
  const { line } = settled.world;
  const trends = useAnswer(`${core.info.release} ${line}`, () => trendsAt(core, line));
  return <WorldPage {...props} shapes={shapes} trends={trends} settled={settled} />;
}

mountNowcastPage(worldCodec, answerWorld, LiveWorldPage);
