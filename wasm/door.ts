import { InputError, PartsNeeded } from './errors.js';
import { rowCount, toRows, type Column, type Table } from './table.js';

/** What binding.cpp exports. */
interface Binding {
  call(request: string, cells: Float64Array): string;
  replyCells(): Float64Array;
}

/** The default export of a module's generated JavaScript. */
export type ModuleFactory = (options: object) => Promise<Binding>;

export interface Reply {
  fields: Record<string, unknown>;
  tables: Table[];
}

/** Calls one of the core's operations. */
export type Door = (operation: string, options: object, tables?: Table[]) => Reply;

interface Heading {
  name: string;
  rows: number;
  columns: Omit<Column, 'cells'>[];
}

type Failure =
  | { kind: 'input'; field: string; message: string }
  | { kind: 'parts'; parts: string[] }
  | { kind: 'fault'; message: string };

type Message = { fields: Reply['fields']; tables: Heading[] } | { error: Failure };

/** JSON would turn NaN into null, and the core would then use the option's default. */
function refuseNonFinite(options: object, field?: string): void {
  for (const [key, value] of Object.entries(options) as [string, unknown][]) {
    const name = Array.isArray(options) ? (field ?? key) : key;
    if (typeof value === 'number' && !Number.isFinite(value)) {
      throw new InputError(name, `The ${name} cannot be ${String(value)}. Give a finite number.`);
    }
    if (typeof value === 'object' && value !== null) refuseNonFinite(value, name);
  }
}

function pack(tables: Table[]): { headings: Heading[]; cells: Float64Array } {
  const columns = tables.flatMap((table) => table.columns);
  const cells = new Float64Array(columns.reduce((sum, column) => sum + column.cells.length, 0));
  let offset = 0;
  for (const column of columns) {
    cells.set(column.cells, offset);
    offset += column.cells.length;
  }
  const headings = tables.map((table) => ({
    name: table.name,
    rows: rowCount(table),
    columns: table.columns.map(({ name, kind, levels }) => ({ name, kind, levels })),
  }));
  return { headings, cells };
}

function unpack(headings: Heading[], cells: Float64Array): Table[] {
  let offset = 0;
  return headings.map(({ name, rows, columns }) => ({
    name,
    columns: columns.map((column) => ({
      ...column,
      cells: cells.subarray(offset, (offset += rows)),
    })),
  }));
}

function errorFor(failure: Failure): Error {
  if (failure.kind === 'input') return new InputError(failure.field, failure.message);
  return failure.kind === 'parts' ? new PartsNeeded(failure.parts) : new Error(failure.message);
}

export async function openDoor(
  factory: ModuleFactory,
  compiled: WebAssembly.Module,
): Promise<Door> {
  const binding = await new Promise<Binding>((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(compiled, imports).then(done).catch(reject);
    };
    factory({ instantiateWasm }).then(resolve, reject);
  });
  return (operation, options, tables = []) => {
    refuseNonFinite(options);
    const { headings, cells } = pack(tables);
    const request = JSON.stringify({ operation, options, tables: headings });
    const message = JSON.parse(binding.call(request, cells)) as Message;
    if ('error' in message) throw errorFor(message.error);
    return { fields: message.fields, tables: unpack(message.tables, binding.replyCells().slice()) };
  };
}

/** A reply's fields, with each table as a list of rows under its name. */
export function withRows({ fields, tables }: Reply): unknown {
  return { ...fields, ...Object.fromEntries(tables.map((table) => [table.name, toRows(table)])) };
}
