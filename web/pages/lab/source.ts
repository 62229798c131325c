import type { PredictorOptions } from '../../../wasm/lab/types.js';
import type { Update } from '../../shared/use-view.js';
import type { LabView } from './view.js';

/** A user's file or, without one, the synthetic survey. Each worker reads it for itself. */
export interface Source {
  id: number;
  name: string;
  file?: File;
}

export interface Opened extends Source {
  header: string[];
  rows: number;
}

export type Roles = Omit<PredictorOptions, 'file'>;

/** All that a worker needs to prepare a survey. */
export interface Spec {
  source: Source;
  roles: Roles;
  /** The lines in use that are read from columns, which then cannot be predictors. */
  lineColumns: string[];
}

export const syntheticSource: Source = { id: 0, name: 'the synthetic survey' };

export const syntheticRoles: Roles = { welfare: 'income_per_person', size: 'household_size' };

export interface PartProps {
  spec: Spec;
  view: LabView;
  update: Update<LabView>;
  /** The part's line, or its lines, as chosen or as usual. */
  lines: string[];
}

/** A headline, which never lets an invented figure pass for a real one. */
export function headlineFor({ source }: Spec, finding: string): string {
  return source.file
    ? `${finding.charAt(0).toUpperCase()}${finding.slice(1)}.`
    : `In a synthetic survey, ${finding}.`;
}

export function creditFor({ source }: Spec): string {
  return source.file
    ? `Povcast, from ${source.name}.`
    : 'Povcast, from invented households that resemble those of Verme’s study.';
}
