// Text that could not be saved waits in the browser, for when the page is next opened.

const prefix = document.getElementById("panel").dataset.drafts;

function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // storage is full or switched off; the page still says what is unsaved
  }
}

export const keepDraft = (edit) =>
  withStorage((storage) => storage.setItem(prefix + edit.field, JSON.stringify(edit)));

export const dropDraft = (field) => withStorage((storage) => storage.removeItem(prefix + field));

export const draftOf = (field) =>
  withStorage((storage) => JSON.parse(storage.getItem(prefix + field)));
