import { readQuery } from '../../shared/address.js';
import { Lead } from '../../shared/lead.js';
import type { Route } from '../../shared/route.js';
import { Tabs } from './tabs.js';
import { labCodec } from './view.js';

export const nav = { label: 'Lab', path: 'lab/', order: 7 };

export function routes(): Route[] {
  const description =
    'Compare eight models that predict poverty, see what missing incomes do to the rate, and impute or profile your own survey without it leaving your device.';
  const content = (
    <>
      <Tabs view={readQuery(labCodec, '')} />
      <Lead title="Which model predicts poverty best?">{description}</Lead>
    </>
  );
  return [
    { path: nav.path, title: 'The prediction lab', description, content, preload: ['lab.wasm'] },
  ];
}
