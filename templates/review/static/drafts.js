// What the teacher typed or ticked, from then until it is saved. A draft outlives its tab, but is
// only ever offered: nothing here can change a mark.
//
// A draft is { id, slug, name, at, words, edits, why }.

const FORMAT = 1;
const prefix = `drafts/${document.body.dataset.drafts}/`;
const unstored = new Map(); // where the browser's storage is full or switched off

export function keepDraft(draft) {
  try {
    localStorage.setItem(prefix + draft.id, JSON.stringify({ format: FORMAT, ...draft }));
  } catch {
    unstored.set(draft.id, draft);
  }
}

export function dropDraft(id) {
  unstored.delete(id);
  try {
    localStorage.removeItem(prefix + id);
  } catch {
    // It was never stored.
  }
}

/** The whole class's, from every tab, the oldest first. */
export function drafts() {
  const found = new Map();
  try {
    for (const key of Object.keys(localStorage).filter((one) => one.startsWith(prefix))) {
      const draft = JSON.parse(localStorage.getItem(key));
      if (draft?.format === FORMAT) found.set(draft.id, draft);
    }
  } catch {
    // Only this tab's own are known.
  }
  return [...new Map([...found, ...unstored]).values()].sort((a, b) => a.at - b.at);
}

export const wouldBeLost = () => unstored.size > 0;
