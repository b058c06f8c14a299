const MAX_PAGES = 10_000;

/** Follows a listing to its end. `next` is the following page's cursor or number, and absent on the last page. */
export async function allPages<Item, Cursor extends string | number>(
  fetchPage: (cursor: Cursor | undefined) => Promise<{ items: Item[]; next?: Cursor | null }>,
): Promise<Item[]> {
  const pages: Item[][] = [];
  const seen = new Set<Cursor>();
  for (let page = await fetchPage(undefined); ; page = await fetchPage(page.next)) {
    pages.push(page.items);
    if (page.next === undefined || page.next === null) return pages.flat();
    // Half a listing would pass a check for absence.
    if (seen.has(page.next) || seen.size >= MAX_PAGES) throw new Error("The listing's pages never end.");
    seen.add(page.next);
  }
}
