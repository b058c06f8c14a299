export type Note = { id: string; content: string };

// An enum and an extensionless import are TypeScript that Node cannot run by itself.
enum Limit {
  ShortestWord = 3,
}

function words(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => word.length >= Limit.ShortestWord);
}

/** One user's notes, ranked by the words that they share with a query. */
export class Notebook {
  readonly notes = new Map<string, Note>();

  search(query: string): Note[] {
    const wanted = new Set(words(query));
    return [...this.notes.values()]
      .map((note) => ({ note, shared: words(note.content).filter((word) => wanted.has(word)).length }))
      .filter(({ shared }) => shared > 0)
      .sort((a, b) => b.shared - a.shared)
      .map(({ note }) => note);
  }
}
