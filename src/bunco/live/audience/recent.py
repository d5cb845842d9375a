"""When each table last had news, so that a phone which has missed none need not be redrawn."""

from bunco.live.audience.news import News


class Recent:
    def __init__(self) -> None:
        self._everyone = 0
        self._tables: dict[int | None, int] = {}

    def note(self, version: int, news: News) -> None:
        if news.everyone or news.traveller or news.lists:
            self._everyone = version
            self._tables.clear()
        else:
            self._tables.update(dict.fromkeys(news.tapped | news.changed, version))

    def last_news_for(self, table: int | None) -> int:
        """A version."""
        return self._tables.get(table, self._everyone)
