export function save(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The byte-order mark makes Excel read accents correctly. */
export async function saveCsv(name: string, rows: object[]): Promise<void> {
  const { toCsv } = await import('../../wasm/files/write-csv.js');
  save(name, new Blob(['\uFEFF', toCsv(rows)], { type: 'text/csv' }));
}
