from tests.review.browser import browser, page, url

__all__ = ["browser", "page", "url"]
