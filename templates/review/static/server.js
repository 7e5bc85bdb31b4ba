// Asking abgrade review for something.

const PATIENCE_MS = 20000;
const STOPPED = "abgrade review is not answering. If it has stopped, start it again and use the " +
  "tab that it opens.";
const RESTARTED = "abgrade review has been started again, at a new address. Close this tab, and " +
  "use the one that it opened or the address that it printed.";

/** Never rejects: a failure has `error`, and `lost` too if abgrade could not be reached. */
export async function request(url, body = undefined) {
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: { Accept: "application/json" },
      body: body instanceof FormData ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status === 403) return { error: RESTARTED, lost: true };
    const isPage = response.headers.get("Content-Type").startsWith("text/html");
    return { status: response.status, ...(isPage ? { page: await response.text() } : await response.json()) };
  } catch {
    return { error: STOPPED, lost: true };
  }
}

/** Calls `look` now and then while the tab can be seen, and whenever the teacher comes back. */
export function watch(look, milliseconds) {
  const again = async () => {
    if (!document.hidden) await look();
    setTimeout(again, milliseconds);
  };
  setTimeout(again, milliseconds);
  window.addEventListener("focus", look);
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
}
