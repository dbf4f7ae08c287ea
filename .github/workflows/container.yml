# Builds the image, and plays a game in it through Caddy. It has passed actionlint, but has not been
# run on GitHub.
name: Try the container

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  play:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build and start it
        run: |
          echo DOMAIN=localhost > .env
          docker compose up --detach --build --wait
      - name: Play a game, trusting only the certificate that Caddy makes for localhost
        run: |
          curl --insecure --fail --retry 20 --retry-delay 1 --retry-all-errors https://localhost/api/health
          docker compose cp caddy:/data/caddy/pki/authorities/local/root.crt root.crt
          SSL_CERT_FILE=root.crt python3 scripts/visit.py https://localhost
      - name: Check that it is not root, and stops cleanly
        run: |
          test "$(docker compose exec -T game id -u)" = 1000
          docker compose stop game
          test "$(docker inspect --format '{{.State.ExitCode}}' "$(docker compose ps --all --quiet game)")" = 0
      - name: Check that a new container still has the game, by backing it up
        run: |
          docker compose up --detach --force-recreate --wait game
          docker compose exec -T game hanabi backup -o backup.sqlite | grep "games 1,"
      - if: failure()
        run: docker compose logs
