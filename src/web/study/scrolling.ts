/** Brings the board back into view, on a page or in a sheet. */
export function scrollToTop(): void {
  for (const scrolled of document.querySelectorAll("html, .sheet-body")) scrolled.scrollTo(0, 0);
}
