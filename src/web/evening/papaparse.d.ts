// The package's published types bring in Node's, which would change the page's own timers.
declare module "papaparse" {
  const Papa: { unparse(rows: unknown[][], options: { escapeFormulae: boolean }): string };
  export default Papa;
}
