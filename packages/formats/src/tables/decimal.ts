const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A finite number written with a decimal point or comma, and no thousands separator. */
export function parseDecimal(cell: string): number | undefined {
  const spelling = cell.trim().replace(",", ".").replace("\u2212", "-");
  const value = DECIMAL.test(spelling) ? Number(spelling) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Whether the comma could as well separate thousands, as in 1,234. */
export function mayGroupThousands(cell: string): boolean {
  return /^[+-]?[1-9]\d{0,2},\d{3}$/.test(cell.trim());
}
