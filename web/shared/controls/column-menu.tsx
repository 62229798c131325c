import type { JSX } from 'preact';
import { Menu } from './choice.js';

interface ColumnMenuProps {
  label: string;
  header: string[];
  value: string | undefined;
  none?: string;
  onChange: (column: string | undefined) => void;
}

export function ColumnMenu({ header, none = 'None', ...menu }: ColumnMenuProps): JSX.Element {
  const options = header.map((name) => [name, name] as const);
  return <Menu<string | undefined> {...menu} options={[[undefined, none], ...options]} />;
}
