import type { JSX } from 'preact';
import { mount, WhenReady } from '../../shared/mount.js';
import { coreFor } from '../../shared/nowcast/client.js';
import { newestRelease } from '../../shared/nowcast/core.js';
import { countryLink } from '../../shared/nowcast/view.js';
import { linkTo } from '../../shared/site.js';
import { useAnswer } from '../../shared/use-answer.js';

/** country/nigeria/ leads to country/NGA/, and an unknown place gets the core's suggestions. */
async function redirect(name: string): Promise<undefined> {
  const core = await coreFor(newestRelease);
  const [place] = (await core.places({ places: decodeURIComponent(name) })).rows;
  const target = place?.kind === 'economy' ? countryLink(place.code, '') : linkTo('');
  if (target !== location.pathname) location.replace(target + location.search);
  return undefined;
}

const [, name] = /\/country\/([^/]+)\/?$/.exec(location.pathname) ?? [];
if (name) {
  mount(function UnknownCountry(): JSX.Element {
    return <WhenReady answer={useAnswer(name, () => redirect(name))}>{() => null}</WhenReady>;
  });
}
