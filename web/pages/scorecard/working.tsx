import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Card } from '../../../wasm/scorecard/types.js';
import { useSettled } from '../../shared/use-answer.js';
import { lanes, type Lane } from './lanes.js';
import { fileSource, type Opened } from './source.js';

/** With a card, it also reads the columns that scoring will need. */
export async function openFile(file: File, card?: Card, lane = lanes.files): Promise<Opened> {
  const source = fileSource(file);
  return {
    ...(await lane.run(`Reading ${file.name}`, (desk) => desk.check(source, card))),
    source,
  };
}

function Job({ lane }: { lane: Lane }): JSX.Element | null {
  const [job, setJob] = useState(lane.job);
  useEffect(() => {
    lane.onChange = () => setJob(lane.job);
    lane.onChange();
  }, [lane]);
  const isSlow = useSettled(job !== undefined, 300);
  if (!job || !isSlow) return null;
  return (
    <div>
      <span>{job.label}…</span>
      {job.share === undefined ? (
        <progress key="unknown" aria-label={job.label} />
      ) : (
        <progress aria-label={job.label} value={job.share} />
      )}
      <button type="button" onClick={() => lane.stop()}>
        Stop
      </button>
    </div>
  );
}

/** The progress of any job that takes long enough to notice. */
export function Working(): JSX.Element {
  return (
    <div class="working" role="status">
      {Object.values(lanes)
        .filter((lane) => lane !== lanes.quick)
        .map((lane) => (
          <Job lane={lane} />
        ))}
    </div>
  );
}
