import type { JSX } from 'preact';
import { writeQuery } from '../../shared/address.js';
import { PartLinks, viewLink } from '../../shared/controls/part-links.js';
import { labCodec, parts, type LabView, type Part } from './view.js';

export function Tabs(props: { view: LabView; onChange?: (part: Part) => void }): JSX.Element {
  const { view, onChange } = props;
  return (
    <PartLinks
      label="Lab tools"
      parts={parts}
      current={view.part}
      linkTo={(part) => viewLink(writeQuery(labCodec, { ...view, part }), () => onChange?.(part))}
    />
  );
}
