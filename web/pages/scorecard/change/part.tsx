import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ageingNote } from '../../../../wasm/scorecard/labels.js';
import { ColumnMenu } from '../../../shared/controls/column-menu.js';
import { FilePicker } from '../../../shared/controls/file-picker.js';
import { Lead } from '../../../shared/lead.js';
import { useAnswer } from '../../../shared/use-answer.js';
import { LineMenu, NoResult, replyOf, staleClass, type PartProps } from '../controls.js';
import { lanes } from '../lanes.js';
import { MatchEditor, useCorrections } from '../match-editor.js';
import { demoSurvey, fileName, idOf, type Opened } from '../source.js';
import { openFile } from '../working.js';
import { ChangeResult } from './result.js';
import { SampleSize } from './sample-size.js';

interface Rounds {
  before?: Opened;
  after?: Opened;
  id?: string;
  weight?: string;
}

const demoRounds: Rounds = { id: 'household_id', weight: 'weight' };
const roundNames = { before: 'first', after: 'second' };

export function ChangePart(props: PartProps): JSX.Element {
  const { card, line, view } = props;
  const [rounds, setRounds] = useState(demoRounds);
  const before = rounds.before ?? demoSurvey(card, line.id);
  const after = rounds.after ?? demoSurvey(card, line.id, true);
  const lacksRound = !rounds.before !== !rounds.after;
  const shared = lacksRound ? [] : before.header.filter((name) => after.header.includes(name));
  const [id, weight] = [rounds.id, rounds.weight].map((name) =>
    shared.find((each) => each === name),
  );
  const [beforeMatch, correctBefore] = useCorrections(card, before);
  const [afterMatch, correctAfter] = useCorrections(card, after);
  const { confidence } = view;
  const settings = { line: line.id, id, weight, confidence, ...beforeMatch, afterMatch };
  const files = JSON.stringify([before.source.id, after.source.id, idOf(card)]);
  const answer = useAnswer(files + JSON.stringify(settings), async () => {
    if (lacksRound) return undefined;
    const outcome = await lanes.files.run('Comparing the rounds', (desk) =>
      desk.change(before.source, after.source, { ...settings, card }),
    );
    return { ...outcome, files, card, confidence, sources: [before.source, after.source] };
  });
  const value = replyOf(answer);

  const choose = async (round: keyof typeof roundNames, file: File): Promise<void> => {
    const opened = await openFile(file, card);
    // The same code in two rounds is no proof of the same household, so pairing is left to the user.
    setRounds((last) => ({
      ...last,
      [round]: opened,
      id: undefined,
      weight: opened.roles.weight,
    }));
  };
  const editors = [
    { title: 'First round', opened: before, corrections: beforeMatch, onChange: correctBefore },
    { title: 'Second round', opened: after, corrections: afterMatch, onChange: correctAfter },
  ];
  return (
    <>
      <div class={staleClass(answer)}>
        {lacksRound ? (
          <Lead title={`Now choose the ${rounds.before ? 'second' : 'first'} round.`} />
        ) : value?.reply ? (
          <ChangeResult {...value} reply={value.reply} />
        ) : (
          <NoResult
            title="These rounds cannot be compared yet"
            answer={answer}
            problem={value?.problem}
          />
        )}
      </div>
      <p class="caution">{ageingNote}</p>
      <div class="side-by-side">
        {(['before', 'after'] as const).map((round) => (
          <FilePicker
            label={`Choose the ${roundNames[round]} round`}
            chosen={fileName(rounds[round]?.source)}
            onFile={(file) => choose(round, file)}
          >
            CSV or .xlsx.
          </FilePicker>
        ))}
      </div>
      <div class="controls">
        <LineMenu {...props} />
        <ColumnMenu
          label="Pair households by"
          none="Nothing: separate samples"
          header={shared}
          value={id}
          onChange={(column) => setRounds({ ...rounds, id: column })}
        />
        <ColumnMenu
          label="Weights"
          header={shared}
          value={weight}
          onChange={(column) => setRounds({ ...rounds, weight: column })}
        />
      </div>
      {(rounds.before ?? rounds.after) && (
        <div class="buttons">
          <button type="button" onClick={() => setRounds(demoRounds)}>
            Close the files
          </button>
        </div>
      )}
      {value?.files === files &&
        editors.map(({ opened, ...editor }, index) => (
          <MatchEditor
            {...editor}
            key={opened.source.id}
            card={card}
            header={opened.header}
            match={value.matches[index] ?? []}
          />
        ))}
      <SampleSize {...props} />
    </>
  );
}
