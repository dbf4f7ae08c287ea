# The game behind Caddy, with HTTPS. Put DOMAIN=hanabi.example.org in a file named .env, and run
# `docker compose up -d`. See docs/hosting.md.
name: hanabi

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It drops old lines, so the log cannot fill the disk.

services:
  # It publishes no port. Only Caddy can reach it, so Caddy's word for who a client is can be taken.
  game:
    <<: *service
    build: .
    init: true
    env_file: .env
    environment:
      HANABI_PUBLIC_URL: https://${DOMAIN:?put your domain name in .env}
      HANABI_PROXIES: 1
      HANABI_PORT: 8710
    mem_limit: ${MEMORY:-512m}
    volumes:
      - games:/data

  caddy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE] # Ports 80 and 443, and a Caddyfile that is private.
    depends_on: [game]
    environment:
      DOMAIN: ${DOMAIN:?put your domain name in .env}
      GAME: game:8710
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - caddy-settings:/config

volumes:
  games:
  certificates:
  caddy-settings:
