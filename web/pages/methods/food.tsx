import type { JSX } from 'preact';
import { foodSeries } from '../../../wasm/food/stored.js';
import type { FoodBacktest } from '../../../wasm/food/types.js';
import { disclaimer, measureNote } from '../../../wasm/food/wording.js';
import { ScoreTable } from '../../shared/food/scores.js';
import type { Publisher } from '../../shared/nowcast/publishers.js';

const publishers: Publisher[] = [
  {
    name: 'IPC and Cadre Harmonisé, through HDX and the World Bank’s Data360',
    gives: 'People in each phase, and the analysts’ projections',
    link: 'https://data.humdata.org/dataset/global-acute-food-insecurity-country-data',
    terms: 'Public domain on HDX, but CC BY-NC-SA 3.0 IGO on IPC’s own site',
  },
  {
    name: 'FEWS NET, compiled by the World Bank',
    gives: 'District phases and projections, 2009 to 2020',
    link: 'https://fews.net/data/acute-food-insecurity',
    terms: 'Free with credit; the compilation is CC BY 4.0',
  },
  {
    name: 'Weighted Climate Dataset (Gortan, Testa, Fagiolo and Lamperti)',
    gives: 'Rainfall, temperature and a drought index',
    link: 'https://github.com/CoMoS-SA/climaterepo',
    terms:
      'Those of CRU TS (Open Government Licence), Copernicus ERA5 (credit) and SPEIbase (ODbL)',
  },
  {
    name: 'Uppsala Conflict Data Program, summed by the PaCE project',
    gives: 'Deaths in conflict',
    link: 'https://ucdp.uu.se/downloads/',
    terms: 'CC BY 4.0',
  },
  {
    name: 'FAO, FAOSTAT',
    gives: 'Food inflation',
    link: 'https://www.fao.org/faostat/en/#data/CP',
    terms: 'CC BY 4.0',
  },
  {
    name: 'World Bank, Real-Time Food Prices and Global Database of Inflation',
    gives: 'Food and consumer prices',
    link: 'https://microdata.worldbank.org/catalog/4509',
    terms: 'CC BY 4.0',
  },
];

export function FoodMethods({ backtest }: { backtest: FoodBacktest }): JSX.Element {
  return (
    <section id="food">
      <h2>Food insecurity</h2>
      <p>
        The Food page simulates the share of people in each phase of food insecurity, from a
        country’s latest analysis. It follows Wang, Andrée, Chamorro and Spencer,{' '}
        <cite>Stochastic Modeling of Food Insecurity</cite> (2020), and by default uses a model with
        each country’s own level and seasons. {disclaimer}
      </p>
      <p class="note">Each round is forecast from earlier rounds alone. {measureNote}</p>
      <div class="side-by-side">
        {foodSeries.map((series) => (
          <ScoreTable rows={backtest.rows} series={series} />
        ))}
      </div>
      <p>
        <strong>The IPC figures for 2021 to 2026 are model-transcribed from HDX’s file</strong>, not
        copied byte for byte, until a release is trained from the publisher’s own. Check a figure
        against IPC before you rely on it. Povcast holds rounded national shares and fitted
        coefficients, not the publishers’ tables.
      </p>
      <ul>
        {publishers.map(({ name, gives, link, terms }) => (
          <li>
            <a href={link}>{name}</a>. {gives}. Terms: {terms}.
          </li>
        ))}
      </ul>
    </section>
  );
}
