import { html } from "./markup.ts";

/** Filters the findings and shows them a page at a time. It only ever hides what is on the page already. */
export const FILTER_SCRIPT = html`
  const [filters, text, shown, more] = ["filters", "by-text", "shown", "more"].map((id) => document.getElementById(id));
  const fold = (words) => words.normalize("NFKC").toLowerCase();
  const items = [...document.getElementById("findings").children].map((node) => ({
    node,
    facets: node.dataset.facets.split(" "),
    words: fold([...node.querySelectorAll("summary, dd")].map((part) => part.textContent).join(" ")),
  }));
  const FIRST_PAGE = 10;
  function show(limit) {
    const facets = [...filters.querySelectorAll("select")].map((select) => select.value).filter(Boolean);
    const words = fold(text.value).split(" ");
    const matching = items.filter(
      (item) => facets.every((one) => item.facets.includes(one)) && words.every((one) => item.words.includes(one)),
    );
    const page = new Set(matching.slice(0, limit));
    for (const item of items) if (item.node.hidden === page.has(item)) item.node.hidden = !page.has(item);
    const count = (number) => number.toLocaleString("en");
    shown.textContent = page.size ? "Showing " + count(page.size) + " of " + count(matching.length) : "Nothing matches";
    more.hidden = page.size === matching.length;
    more.onclick = () => {
      show(limit * 5);
      matching[limit].node.querySelector("summary").focus();
    };
  }
  filters.oninput = () => show(FIRST_PAGE);
  // A browser restores the controls after a reload without an input event.
  onpageshow = filters.oninput;
  filters.hidden = false;
  show(FIRST_PAGE);
`;
