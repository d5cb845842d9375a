"""Fixtures for the packages whose tests run on both databases."""

from contextlib import closing

import pytest

from tests.support.postgres import Postgres


@pytest.fixture(scope="package")
def postgres():
    with closing(Postgres()) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "bunco.db")
    return request.getfixturevalue("postgres").new_database()
