const formats = new Map<string, Intl.NumberFormat>();

/** Making a formatter takes far longer than using one. */
export function formatNumber(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat('en', options);
  formats.set(key, format);
  return format.format(value).replace('-', '−');
}

export function fixed(value: number, digits: number): string {
  return formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function significant(value: number, digits = 3): string {
  return formatNumber(value, { maximumSignificantDigits: digits });
}

/** About three figures, or `decimals` places. A small rate never shows as zero, nor a large as 100%. */
export function percent(share: number, decimals = share < 0.09995 ? 2 : 1): string {
  const step = 10 ** -decimals;
  if (share * 100 < step / 2) return `<${fixed(step, decimals)}%`;
  if (share < 1 && share * 100 >= 100 - step / 2) return `>${fixed(100 - step, decimals)}%`;
  return `${fixed(share * 100, decimals)}%`;
}

/** A rate of growth or an assumption, which can be zero or negative: "2.5%". */
export function plainPercent(share: number, decimals = 2): string {
  return `${formatNumber(Number((share * 100).toFixed(decimals)) + 0, { maximumFractionDigits: decimals })}%`;
}

export function signed(value: number, text: (size: number) => string): string {
  const size = text(Math.abs(value));
  // "−<0.01" cannot be read.
  if (size.startsWith('<')) return size;
  return `${value > 0 ? '+' : value < 0 ? '−' : ''}${size}`;
}

/** The size of a difference between two rates, in percentage points, without the unit. */
export function points(difference: number): string {
  const size = Math.abs(difference) * 100;
  if (size === 0) return '0';
  return size < 0.005 ? '<0.01' : fixed(size, size < 1 ? 2 : 1);
}

export function dollars(amount: number): string {
  return `$${formatNumber(amount, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
}

/** A poverty line exactly as it was given: "$3.00", "$2.155". */
export function lineText(line: number): string {
  return `$${formatNumber(line, { minimumFractionDigits: line >= 100 ? 0 : 2, maximumFractionDigits: 6 })}`;
}

/** "826 million", "45,300". */
export function count(value: number, digits = 3): string {
  if (value < 1e6 * (1 - 0.5 / 10 ** digits)) return significant(Math.round(value), digits);
  return formatNumber(value, {
    notation: 'compact',
    compactDisplay: 'long',
    maximumSignificantDigits: digits,
  });
}

/** "2026-03" as "March 2026". */
export function monthText(date: string): string {
  return new Date(`${date}-15`).toLocaleDateString('en', {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
}
