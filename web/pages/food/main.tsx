import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FoodFile } from '../../../wasm/food/types.js';
import { writeQuery } from '../../shared/address.js';
import { mount, WhenReady } from '../../shared/mount.js';
import { useAnswer } from '../../shared/use-answer.js';
import { useView } from '../../shared/use-view.js';
import { answerFood } from './answers.js';
import { clientFor } from './client.js';
import { requestKey } from './loaded.js';
import { FoodPage } from './page.js';
import { foodCodec, moveTo } from './view.js';
import './food.css';

mount(function Food(): JSX.Element {
  const [view, update] = useView(foodCodec);
  const [file, setFile] = useState<FoodFile>();
  const { core, read } = clientFor(view.release);
  const query = writeQuery(foodCodec, view);
  const answer = useAnswer(requestKey({ query, file }), () => answerFood(core, view, file));

  const takeFile = async (chosen?: File): Promise<void> => {
    const next = chosen && (await read(chosen));
    const { rows } = await core.foodCountries({ file: next, series: next?.series ?? view.series });
    const offered = rows.filter(({ origin }) => !next || origin === 'file');
    const country = offered.find(({ code }) => code === answer.value?.country.code) ?? offered[0];
    setFile(next);
    update(moveTo(country?.code ?? view.place, next?.series ?? view.series));
  };
  return (
    <WhenReady answer={answer} query={query}>
      {(value) => <FoodPage answer={value} view={view} update={update} onFile={takeFile} />}
    </WhenReady>
  );
});
