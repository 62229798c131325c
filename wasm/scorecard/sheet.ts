import { fixed } from '../format.js';
import { hasPointsByLine, letterOf, pointsAt, type Card } from './card.js';

const style = `
body { font: 10pt/1.3 system-ui, sans-serif; max-width: 48rem; margin: 1rem auto; padding: 0 1rem }
h1, h2 { font-family: Georgia, serif; margin: 0.6rem 0 }
table { border-collapse: collapse; width: 100% }
th, td { padding: 0.15rem 0.4rem; text-align: left; vertical-align: top }
tbody, tfoot { border-top: 1px solid; break-inside: avoid }
small { display: block; font-weight: normal }
.number { text-align: right }
.box { border: 1px solid; width: 3rem }
.fields { display: flex; gap: 1rem; margin: 1rem 0 }
.fields span { flex: 1; border-bottom: 1px solid; padding-bottom: 1rem }
.lookup { break-before: page }`;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function numberCells(tag: 'th' | 'td', texts: (string | number)[]): string {
  return texts.map((text) => `<${tag} class="number">${escaped(String(text))}</${tag}>`).join('');
}

function questionTable(card: Card, showsPoints: boolean): string {
  const named = hasPointsByLine(card) ? card.lines.map(({ name }) => name) : ['Points'];
  const columns = showsPoints ? named : [];
  const questions = card.questions.map(({ text, note, answers }, index) => {
    const aside = note ? `<small>${escaped(note)}</small>` : '';
    const wording = `<th rowspan="${answers.length}">${index + 1}. ${escaped(text)}${aside}</th>`;
    const rows = answers.map((answer, position) => {
      const points = columns.map((_, line) => pointsAt(answer, line));
      const choice = `<td>☐ ${letterOf(position)}. ${escaped(answer.text)}</td>`;
      return `<tr>${position === 0 ? wording : ''}${choice}${numberCells('td', points)}</tr>`;
    });
    return `<tbody>${rows.join('\n')}</tbody>`;
  });
  const boxes = '<td class="box">&nbsp;</td>'.repeat(columns.length);
  return `<table><thead><tr><th>Question</th><th>Answer</th>${numberCells('th', columns)}</tr></thead>
${questions.join('\n')}
${showsPoints ? `<tfoot><tr><th colspan="2">Score: add the points</th>${boxes}</tr></tfoot>` : ''}</table>`;
}

/** Starts a row wherever any line's look-up does. */
export function lookupRows({ lines }: Card): { scores: string; likelihoods: number[] }[] {
  const all = lines.flatMap(({ lookup }) => lookup);
  const starts = [...new Set(all.map(({ from }) => from))].sort((a, b) => a - b);
  return starts.map((start, index) => {
    const end = (starts[index + 1] ?? Infinity) - 1;
    return {
      scores: end === Infinity ? `${start} or more` : end > start ? `${start}–${end}` : `${start}`,
      likelihoods: lines.map(({ lookup }) => {
        const reached = lookup.filter(({ from }) => from <= start);
        return reached.reduce((last, row) => (row.from > last.from ? row : last)).likelihood;
      }),
    };
  });
}

function lookupTable(card: Card): string {
  const names = card.lines.map(({ name }) => name);
  const rows = lookupRows(card).map(({ scores, likelihoods }) => {
    const percents = likelihoods.map((likelihood) => fixed(100 * likelihood, 1));
    return `<tr><th>${scores}</th>${numberCells('td', percents)}</tr>`;
  });
  return `<section class="lookup"><h2>Likelihood of being below each line (%)</h2>
<p>For a group, average the households' likelihoods, and never their scores.</p>
<table><thead><tr><th>Score</th>${numberCells('th', names)}</tr></thead>
<tbody style="break-inside: auto">${rows.join('\n')}</tbody></table></section>`;
}

/** Without points, neither the interviewer nor the household can see which answers count. */
export function cardSheet(card: Card, showsPoints: boolean): string {
  const fields = ['Household', 'Members', 'Date', 'Interviewer'];
  const notes = [card.credit ?? '', ...(showsPoints ? (card.notes ?? []) : [])];
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escaped(card.name)}</title><style>${style}</style>
<h1>${escaped(card.name)}</h1>
<p class="fields">${fields.map((field) => `<span>${field}</span>`).join('')}</p>
${questionTable(card, showsPoints)}
<p><small>${escaped(notes.join(' '))}</small></p>
${showsPoints ? lookupTable(card) : ''}</html>
`;
}
