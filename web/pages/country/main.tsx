import { mountNowcastPage } from '../../shared/nowcast/mount.js';
import { answerCountry } from './answers.js';
import { CountryPage } from './page.js';
import { countryCodec } from './view.js';

const code = new URL('.', location.href).pathname.split('/').at(-2) ?? '';

mountNowcastPage(countryCodec, (core, view) => answerCountry(core, code, view), CountryPage);
