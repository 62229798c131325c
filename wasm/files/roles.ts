import { folded } from './grid.js';

/** Headings that surveys commonly give to the columns with a special part to play. */
const usualHeadings = {
  weight: /^(hh|household|sampling|sample|survey)? ?(weight|wgt|wt)$|^fex\b|^factor$/,
  size: /^(household|hh) ?size$|^size$|^members$|^totpers$/,
  cluster: /^(cluster|psu|upm|ea)( id)?$/,
  stratum: /^(stratum|strata|estrato)$/,
  review: /^(review ?state|validation status)$/,
  id: /^(household|hh) ?(id|code)$|^h?id$/,
  truth: /^(is |truly )?poor$|^poverty status$/,
  predicted: /^predict/,
  welfare:
    /^(income|spending|consumption|expenditure) (per person|per capita|pc)$|^ipcm$|^welfare$/,
};

export type Role = keyof typeof usualHeadings;

/** The heading, if any, whose name suggests this role. */
export function usualColumn(header: string[], role: Role): string | undefined {
  return header.find((heading) => usualHeadings[role].test(folded(heading.replace(/[_/-]/g, ' '))));
}
