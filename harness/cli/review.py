"""abgrade review: serves the marking page until it is stopped."""

import signal
import tempfile
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

import click


@click.command("review")
@click.argument("out", type=click.Path(path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), help="Listen on this port.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(out: Path, port: int | None, no_browser: bool) -> None:
    """Mark the write-ups in OUT, on a local page."""
    from harness.review.server import serving

    for name in ("SIGTERM", "SIGHUP"):  # closing the terminal finishes the sheets, like Ctrl-C
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with serving(out, port) as review, ExitStack() as stack, suppress(KeyboardInterrupt):
        click.echo(f"Marking at {review.url}\nEach mark is saved as you confirm it. Ctrl-C stops.")
        if not no_browser:
            _open_browser(review.url, out, stack)
        while True:
            time.sleep(0.2)  # a signal that another thread receives does not cut a sleep short
    if review.publisher.problem:
        raise click.ClickException(review.publisher.problem)


def _open_browser(url: str, out: Path, stack: ExitStack) -> None:
    """Through a private file, since every local user can read a browser's command line.

    The file is in `out` because a browser in a sandbox may not see the temporary folder.
    """
    folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="review-", dir=out))
    page = Path(folder, "open.html").absolute()
    page.write_text(f'<meta http-equiv="refresh" content="0; url={url}">', encoding="utf-8")
    Thread(target=webbrowser.open, args=(page.as_uri(),), daemon=True).start()
