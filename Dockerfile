# The game's server. It writes only to /data. See docs/hosting.md.
FROM python:3.13-slim AS base
# Numba keeps code for one model of processor, and the image may be built on another than it runs on.
ENV PATH=/app/bin:$PATH NUMBA_CACHE_DIR=/app/compiled NUMBA_CPU_NAME=generic

FROM base AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements/play.txt ./
RUN python -m venv /app && pip install --require-hashes --only-binary :all: --requirement play.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-deps . && pip uninstall --yes pip
# Between them, these compile both trained bots and every solver.
RUN hanabi simulate --bot=team --games=1 --jobs=1 \
    && hanabi simulate --bot=random --games=1 --jobs=1 \
    && hanabi solve --deck=R1,R2,R3,R4,G1,G2,G3,G4,B1,B2,B3,B4 \
    && hanabi solve --bound=open-hands --rule=colours=2 --rule=players=2 --jobs=1 \
    && hanabi solve --bound=known-deck --rule=colours=2 --rule=players=2 --jobs=1

FROM base
# The base has no bytecode for Python's own library, and each worker would have to make it afresh.
RUN python -m compileall -q -x /test/ /usr/local/lib/python3*
RUN useradd --uid 1000 --home-dir /data --no-create-home hanabi \
    && install --directory --owner hanabi --group hanabi /data
COPY --from=build /app /app
USER 1000:1000
WORKDIR /data
VOLUME /data
ENV HANABI_DATA=/data HANABI_HOST=0.0.0.0 HANABI_NO_BROWSER=1 PORT=8710 TMPDIR=/data
EXPOSE 8710
HEALTHCHECK --start-period=30s --timeout=10s CMD python -I -S -c "import http.client as web; \
game = web.HTTPConnection('127.0.0.1', ${HANABI_PORT:-$PORT}); game.request('GET', '/api/health'); \
raise SystemExit(game.getresponse().status != 200)"
CMD ["hanabi", "serve"]
