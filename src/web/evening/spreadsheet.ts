// It loads on demand.

import Papa from "papaparse";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Text that a spreadsheet would run as a formula stays text. */
export const asCsv = (rows: unknown[][]): string =>
  BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: true });
