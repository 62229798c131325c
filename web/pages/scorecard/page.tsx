import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { quoted } from '../../../wasm/errors.js';
import type { Card, CardLine } from '../../../wasm/scorecard/types.js';
import { writeQuery } from '../../shared/address.js';
import { WhenReady } from '../../shared/mount.js';
import { useView } from '../../shared/use-view.js';
import { AccuracyPart } from './accuracy/part.js';
import { BuildPart } from './build/part.js';
import { keepCard, type KeptCard } from './card/kept-card.js';
import { CardPart } from './card/part.js';
import { ChangePart } from './change/part.js';
import { GroupPart } from './group/part.js';
import { useGroup } from './group/use-group.js';
import { HouseholdPart } from './household/part.js';
import { idOf } from './source.js';
import { Tabs } from './tabs.js';
import { TargetingPart } from './targeting/part.js';
import { scorecardCodec } from './view.js';
import { Working } from './working.js';

/** A part starts when it is first shown. Hidden, it keeps the user's work and is not redrawn. */
function Kept({
  isShown,
  children,
}: {
  isShown: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const last = useRef<ComponentChildren>(null);
  if (isShown) last.current = children;
  return <div hidden={!isShown}>{last.current}</div>;
}

export function ScorecardPage({ first }: { first: KeptCard }): JSX.Element {
  const [view, update] = useView(scorecardCodec);
  const [{ card, problem }, setCard] = useState(first);
  const line: CardLine =
    card.lines.find(({ id }) => id === view.line) ?? (card.lines[0] as CardLine);
  const props = { card, line, view, update };
  const group = useGroup(props);

  const takeCard = (next: Card): void => {
    setCard(keepCard(next));
    update({ part: 'card', line: undefined, bias: undefined, cutoff: undefined });
    scrollTo(0, 0);
  };
  const scoreList = async (file: File): Promise<void> => {
    await group.choose(file);
    update({ part: 'group' });
    scrollTo(0, 0);
  };
  const contents = {
    group: <GroupPart {...props} group={group} />,
    household: <HouseholdPart {...props} key={idOf(card)} onScoreList={scoreList} />,
    change: <ChangePart {...props} />,
    targeting: <TargetingPart {...props} group={group} />,
    accuracy: <AccuracyPart {...props} />,
    build: <BuildPart onUse={takeCard} />,
    card: <CardPart {...props} onUse={takeCard} />,
  };
  const lacksLine = view.line !== undefined && view.line !== line.id;
  // Once there is a first answer, each part shows its own failures in place of its result.
  const answer = group.answer.value ? { ...group.answer, error: undefined } : group.answer;
  return (
    <WhenReady answer={answer} query={writeQuery(scorecardCodec, view)}>
      {() => (
        <>
          <Tabs view={view} card={card} onChange={(part) => update({ part })} />
          {(problem !== undefined || lacksLine) && (
            <p class="problem" role="alert">
              {problem}{' '}
              {lacksLine &&
                `This card has no line ${quoted(view.line ?? '')}, so the page shows its first.`}
            </p>
          )}
          {Object.entries(contents).map(([part, content]) => (
            <Kept isShown={part === view.part}>{content}</Kept>
          ))}
          <Working />
        </>
      )}
    </WhenReady>
  );
}
