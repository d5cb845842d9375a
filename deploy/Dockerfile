# Built from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.13-slim

WORKDIR /build
COPY requirements/run.txt requirements/
RUN pip install --no-cache-dir --only-binary=:all: -r requirements/run.txt "psycopg[binary]==3.3.11"
COPY pyproject.toml README.md ./
COPY src src
RUN pip install --no-cache-dir --no-deps . \
    && useradd --uid 10001 --home-dir /data --create-home bunco

USER 10001
WORKDIR /data
# Mount a volume here. It is not declared, since Railway refuses an image that declares one.
# With these, the database is /data/bunco/bunco.db unless DATABASE_URL says otherwise.
ENV BUNCO_OPEN=1 XDG_DATA_HOME=/data PORT=2121 PYTHONUNBUFFERED=1
EXPOSE 2121
HEALTHCHECK --start-period=20s CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f\"http://127.0.0.1:{os.environ['PORT']}/healthz\", timeout=8)"]
CMD ["bunco", "serve"]
