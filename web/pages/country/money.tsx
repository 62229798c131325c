import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dollars, formatNumber, lineText, percent } from '../../../wasm/format.js';
import type { Position, PositionOptions } from '../../../wasm/nowcast/types.js';
import { parseAmount } from '../../../wasm/values.js';
import { Menu } from '../../shared/controls/choice.js';
import { NumberField } from '../../shared/controls/number-field.js';
import { inSentence, inWords } from '../../shared/nowcast/wording.js';
import { useAnswer } from '../../shared/use-answer.js';
import type { CountryAnswer } from './answers.js';

type Period = NonNullable<PositionOptions['period']>;

const periods = (['day', 'week', 'month', 'year'] as const).map(
  (period) => [period, `a ${period}`] as const,
);

function localAmount(amount: number, currency: string, digits = 3): string {
  const size =
    amount < 10
      ? { maximumFractionDigits: 2, minimumFractionDigits: 2 }
      : { maximumSignificantDigits: digits };
  return formatNumber(amount, { style: 'currency', currency, currencyDisplay: 'name', ...size });
}

export function LocalLine({ answer: { money, row } }: { answer: CountryAnswer }): JSX.Element {
  if ('obstacle' in money)
    return (
      <p>Drag the line to try another. It is not given in local money, because {money.obstacle}.</p>
    );
  const [cost] = money.rows;
  return (
    <p>
      Drag the line to try another. At {money.isForecast ? 'the IMF’s forecast of ' : ''}
      {money.priceYear} prices, {lineText(row.line)} is about{' '}
      <strong>{cost && localAmount(cost.day, money.currency)} a day</strong>, or{' '}
      {cost && localAmount(cost.month, money.currency)} a month, for each person.
    </p>
  );
}

function positionText(
  { dollarsADay, shareBelow, worldShareBelow }: Position,
  { row, core }: CountryAnswer,
): string {
  const [have, echo] = row.year < core.info.thisYear ? ['had', 'did'] : ['have', 'do'];
  const share = (value: number): string => inWords(percent(Math.min(value, 0.999), 0));
  return (
    `That is worth ${dollars(dollarsADay)} a person a day, which is ${dollarsADay < row.line ? 'below' : 'not below'} the ${lineText(row.line)} line. ` +
    `In ${row.year}, ${share(shareBelow)} of people in ${inSentence(row)}${row.basis === 'modelled' ? ' (modelled)' : ''} ${have} less, as ${echo} ${share(worldShareBelow)} of the world.`
  );
}

/** What is typed here stays in this component. It never enters the address or any storage. */
export function IncomePosition({ answer }: { answer: CountryAnswer }): JSX.Element {
  const { core, money, row } = answer;
  const [amount, setAmount] = useState<number>();
  const [period, setPeriod] = useState<Period>('month');
  const [householdSize, setHouseholdSize] = useState<number | undefined>(1);
  const options = { place: row.code, year: row.year, period, householdSize };
  const result = useAnswer(JSON.stringify([amount, options, row.line]), async () => {
    if (amount === undefined || householdSize === undefined || 'obstacle' in money) return '';
    const typed = `${localAmount(amount, money.currency, 15)} a ${period} for ${householdSize}`;
    return `${typed}. ${positionText(await core.position({ ...options, amount }), answer)}`;
  });
  return (
    <section>
      <h2>Where would my income fall?</h2>
      {'obstacle' in money ? (
        <p>
          This cannot be worked out for {inSentence(row)}, because {money.obstacle}.
        </p>
      ) : (
        <>
          <p class="note">
            Give your whole household’s{' '}
            {row.welfareType === 'income'
              ? 'income after tax'
              : 'spending, or its income after tax,'}{' '}
            at {money.priceYear} prices. It is shared equally between adults and children. What you
            type stays on this device, and out of the link.
          </p>
          <div class="controls">
            <div class="roomy">
              <NumberField
                label="Amount"
                suffix={money.currency}
                value={amount}
                min={0}
                max={1e15}
                parse={parseAmount}
                onChange={setAmount}
                onClear={() => setAmount(undefined)}
                clearsWhenBad
              />
            </div>
            <Menu label="Period" value={period} options={periods} onChange={setPeriod} />
            <NumberField
              label="Household size"
              value={householdSize}
              min={1}
              max={100}
              isWhole
              onChange={setHouseholdSize}
              onClear={() => setHouseholdSize(undefined)}
              clearsWhenBad
            />
          </div>
          <p class="result" role="status">
            {result.error ?? result.value}
          </p>
        </>
      )}
    </section>
  );
}
