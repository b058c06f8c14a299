// src/adapters/hosted/pages.ts
var MAX_PAGES = 1e4;
async function allPages(fetchPage) {
  const pages = [];
  const seen = /* @__PURE__ */ new Set();
  for (let page = await fetchPage(void 0); ; page = await fetchPage(page.next)) {
    pages.push(page.items);
    if (page.next === void 0 || page.next === null) return pages.flat();
    if (seen.has(page.next) || seen.size >= MAX_PAGES) throw new Error("The listing's pages never end.");
    seen.add(page.next);
  }
}

export {
  allPages
};
