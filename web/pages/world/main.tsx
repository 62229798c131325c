import type { JSX } from 'preact';
import shapes from 'virtual:map';
import { fetchText } from '../../../wasm/fetch.js';
import { writeQuery } from '../../shared/address.js';
import { mount, WhenReady } from '../../shared/mount.js';
import { coreFor } from '../../shared/nowcast/client.js';
import { officialLines } from '../../shared/nowcast/view.js';
import { siteUrl } from '../../shared/site.js';
import { useAnswer, useSettled } from '../../shared/use-answer.js';
import { useView } from '../../shared/use-view.js';
import { answerWorld, computeTrends, trendsFile, type TrendRow } from './answers.js';
import { WorldPage } from './page.js';
import { worldCodec, type WorldView } from './view.js';

async function trendsFor({ release, line }: WorldView): Promise<TrendRow[]> {
  const core = await coreFor(release);
  if (!officialLines.some((official) => official === line))
    return computeTrends(core, line, core.info.lastYear);
  return JSON.parse(await fetchText(siteUrl(trendsFile(release, line)))) as TrendRow[];
}

mount(function World(): JSX.Element {
  const [view, update] = useView(worldCodec);
  const query = writeQuery(worldCodec, view);
  const answer = useAnswer(query, async () => answerWorld(await coreFor(view.release), view));
  const settled = useSettled(view);
  const trends = useAnswer(`${settled.release} ${settled.line}`, () => trendsFor(settled));
  return (
    <WhenReady answer={answer} query={query}>
      {(value) => (
        <WorldPage answer={value} view={view} update={update} shapes={shapes} trends={trends} />
      )}
    </WhenReady>
  );
});
