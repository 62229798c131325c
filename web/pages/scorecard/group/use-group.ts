import { useState } from 'preact/hooks';
import type { Corrections, ScoreReply } from '../../../../wasm/scorecard/types.js';
import { useAnswer, type Answer } from '../../../shared/use-answer.js';
import type { PartProps } from '../controls.js';
import type { Outcome } from '../desk.js';
import { lanes } from '../lanes.js';
import { useCorrections } from '../match-editor.js';
import { demoRoles, demoSurvey, idOf, type Opened, type Roles } from '../source.js';
import { openFile } from '../working.js';
import type { GroupResult } from './result.js';

export interface Group {
  opened: Opened;
  /** Without a file, it goes back to the synthetic survey. */
  choose: (file?: File) => Promise<void>;
  roles: Roles;
  setRoles: (changes: Roles) => void;
  corrections: Corrections;
  correct: (corrections: Corrections) => void;
  answer: Answer<Outcome<ScoreReply> & Omit<GroupResult, 'reply'>>;
}

/** The households in use and their scores, which the group and targeting parts share. */
export function useGroup({ card, line, view }: PartProps): Group {
  const [{ own, roles }, setState] = useState<{ own?: Opened; roles: Roles }>({ roles: demoRoles });
  const opened = own ?? demoSurvey(card, line.id);
  const { source, header } = opened;
  const [corrections, correct] = useCorrections(card, opened);
  const { confidence, bias, population } = view;
  const present = Object.entries(roles).filter(([, name]) => header.includes(name as string));
  const settings = {
    ...(Object.fromEntries(present) as Roles),
    ...corrections,
    line: line.id,
    confidence,
    bias,
    population,
  };
  const answer = useAnswer(JSON.stringify([source.id, idOf(card), settings]), async () => {
    const options = { ...settings, card };
    const outcome = await lanes.files.run('Scoring', (desk) => desk.group(source, options));
    return { ...outcome, source, options };
  });
  return {
    opened,
    roles,
    corrections,
    correct,
    answer,
    setRoles: (changes) => setState({ own, roles: { ...roles, ...changes } }),
    choose: async (file) => {
      const next = file && (await openFile(file, card));
      setState({ own: next, roles: next?.roles ?? demoRoles });
    },
  };
}
