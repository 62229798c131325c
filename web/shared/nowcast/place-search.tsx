import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useId, useState } from 'preact/hooks';
import { quoted } from '../../../wasm/errors.js';
import type { Place } from '../../../wasm/nowcast/types.js';
import { useAnswer } from '../use-answer.js';
import type { Core } from './core.js';

interface PlaceSearchProps {
  label: string;
  core: Core;
  economiesOnly?: boolean;
  onChoose: (place: Place) => void;
}

const mostShown = 8;

export function PlaceSearch({
  label,
  core,
  economiesOnly,
  onChoose,
}: PlaceSearchProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const [hasFocus, setFocus] = useState(false);
  const search = async (typed: string): Promise<Place[]> => {
    const { rows } = await core.places(typed.trim() === '' ? {} : { search: typed });
    const wanted = rows.filter(({ kind }) => (typed.trim() === '' ? kind !== 'economy' : true));
    return wanted
      .filter(({ kind }) => !economiesOnly || kind === 'economy')
      .slice(0, typed ? mostShown : undefined);
  };
  const answer = useAnswer(text, () => search(text));
  const matches = hasFocus ? (answer.value ?? []) : [];

  const choose = (place: Place | undefined): void => {
    if (!place) return;
    setText('');
    setFocus(false);
    onChoose(place);
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) {
      event.preventDefault();
      setFocus(true);
      setActive((active + move + matches.length) % Math.max(1, matches.length));
    } else if (event.key === 'Enter' && hasFocus) {
      // A quick typist is ahead of the list.
      void search(event.currentTarget.value).then((found) => choose(found[active]));
    } else if (event.key === 'Escape') {
      setFocus(false);
    }
  };

  return (
    <div class="field search">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        maxLength={100}
        placeholder={
          economiesOnly ? 'Nigeria, India, Brazil…' : 'A country, region or income group'
        }
        aria-autocomplete="list"
        aria-expanded={matches.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={matches[active] && `${id}-${active}`}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setActive(0);
          setFocus(true);
        }}
        onKeyDown={onKeyDown}
        onClick={() => setFocus(true)}
        onBlur={() => setFocus(false)}
      />
      <ul
        id={`${id}-list`}
        role="listbox"
        aria-label="Matches"
        hidden={matches.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {matches.map((place, index) => (
          <li
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => choose(place)}
          >
            {place.name}
          </li>
        ))}
      </ul>
      {text.trim() !== '' && answer.isCurrent && answer.value?.length === 0 && (
        <p class="problem" role="status">
          No {economiesOnly ? 'country' : 'place'} matches {quoted(text)}. Try its English name or a
          code such as NGA.
        </p>
      )}
    </div>
  );
}
