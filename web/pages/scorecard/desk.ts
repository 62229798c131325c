import { InputError, messageOf } from '../../../wasm/errors.js';
import type { Progress } from '../../../wasm/files/grid.js';
import { checkSize } from '../../../wasm/files/read-file.js';
import { toCsv } from '../../../wasm/files/write-csv.js';
import type * as Types from '../../../wasm/scorecard/types.js';
import { usualRoles, type Opened, type Source } from './source.js';

/** A reply, or why there is none, with the match that the user may need to correct. */
export interface Outcome<Reply> {
  reply?: Reply;
  problem?: string;
  matches: Types.QuestionMatch[][];
}

type Without<Options> = Omit<Options, 'file' | 'before' | 'after'>;
type AccuracyColumns = Without<Extract<Types.AccuracyOptions, { file: unknown }>>;

const mostFilesKept = 4;
const mostStrata = 60;

function attempt<Reply>(run: () => Reply, matches: () => Types.QuestionMatch[][]): Outcome<Reply> {
  try {
    return { reply: run(), matches: matches() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message, matches: matches() };
  }
}

/** The page's jobs that need a file. It runs in a worker. */
export class Desk {
  readonly #files = new Map<string, Types.DataFile>();

  constructor(
    readonly tool: Types.ScorecardTool,
    private readonly onProgress?: Progress,
  ) {}

  /** Reads the file right through, so that a fault in it shows before it replaces another. */
  async check(source: Source, card?: Types.Card): Promise<Omit<Opened, 'source'>> {
    const file = await this.#open(source);
    const header = file.header.filter((name) => name !== '');
    const roles = usualRoles(header);
    const others = Object.values(roles).filter((name) => typeof name === 'string');
    if (card) this.tool.match({ file, card, others });
    else file.columns(others);
    file.rowCount();
    // A size in bands, such as "5 or more", is an answer to a card and no count of people.
    if (roles.size && !file.holdsNumbers(roles.size)) delete roles.size;
    return { header, roles };
  }

  async card(file: File): Promise<Types.Card> {
    return this.tool.readCard(await bytesOf(file), file.name);
  }

  async group(
    source: Source,
    given: Without<Types.ScoreOptions>,
  ): Promise<Outcome<Types.ScoreReply>> {
    const file = await this.#open(source);
    const { card, columns, answers } = given;
    return attempt(
      () => this.tool.score({ ...given, file, listed: 200 }),
      () => [this.tool.match({ file, card, columns, answers })],
    );
  }

  async scoredFile(source: Source, given: Without<Types.ScoreOptions>): Promise<Blob> {
    const pieces = this.tool.scoredCsv({ ...given, file: await this.#open(source) });
    return new Blob(['\uFEFF', ...pieces], { type: 'text/csv' });
  }

  async change(
    first: Source,
    second: Source,
    given: Without<Types.ChangeOptions>,
  ): Promise<Outcome<Types.ChangeReply>> {
    const [before, after] = [await this.#open(first), await this.#open(second)];
    const { card, columns, answers, afterMatch } = given;
    return attempt(
      () => this.tool.change({ ...given, before, after }),
      () => [
        this.tool.match({ file: before, card, columns, answers }),
        this.tool.match({ file: after, card, ...afterMatch }),
      ],
    );
  }

  async accuracy(source: Source, given: AccuracyColumns): Promise<Types.AccuracyReply> {
    return this.tool.accuracy({ ...given, file: await this.#open(source) });
  }

  async build(source: Source, given: Without<Types.BuildOptions>): Promise<Types.BuildReply> {
    return this.tool.buildCard({ ...given, file: await this.#open(source) });
  }

  async methods(source: Source, given: Without<Types.SurveyOptions>): Promise<Types.MethodsReply> {
    return this.tool.compareMethods({ ...given, file: await this.#open(source) });
  }

  async strata(source: Source, column: string): Promise<string[]> {
    const { levels = [] } = (await this.#open(source)).texts(column);
    if (levels.length <= mostStrata) return levels;
    throw new InputError(
      'line',
      `That column has over ${mostStrata} strata. Put each household's line in a column.`,
    );
  }

  async #open(source: Source): Promise<Types.DataFile> {
    const file = this.#files.get(source.id) ?? (await this.#read(source));
    file.onProgress = this.onProgress;
    this.#files.delete(source.id);
    this.#files.set(source.id, file);
    if (this.#files.size > mostFilesKept) this.#files.delete([...this.#files.keys()][0] ?? '');
    return file;
  }

  async #read(source: Source): Promise<Types.DataFile> {
    if ('file' in source) return this.tool.readFile(await bytesOf(source.file), source.file.name);
    const text = toCsv(this.tool.demoSurvey(source.demo).rows);
    return this.tool.readFile(new TextEncoder().encode(text), 'the synthetic survey');
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size, file.name);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new InputError(
      'file',
      `${file.name} cannot be read. Choose it again. (${messageOf(error)})`,
    );
  }
}
