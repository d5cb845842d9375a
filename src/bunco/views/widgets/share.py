"""The picture of a finished night, with a button that shares it."""

from bunco.views.core.view import View


class SharePicture(View):
    address: str
    title: str
