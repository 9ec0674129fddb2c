# `docker compose up` serves http://localhost. For phones or a domain, put these in a .env file:
#   PUBLIC_URL=https://play.example.org   the address in links and QR codes, with any base path
#   SITE_ADDRESS=play.example.org         a domain turns on automatic HTTPS
#   BASE_PATH=/games                      only if PUBLIC_URL has one
name: numberhall

x-server: &server
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  # Longer than the 10 s that a server may take to finish accepted work.
  stop_grace_period: 15s
  environment:
    REDIS_URL: redis://redis:6379
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${HTTP_PORT:-80}${BASE_PATH:-}}
    # No server port is published, so from a private address only Caddy can connect.
    TRUST_PROXY: uniquelocal
  networks: [front, store]
  depends_on:
    redis: { condition: service_healthy }
  # The health check, on /readyz, comes with the image.

services:
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Anything less can lose a move that was answered, or evict a live room.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [redis:/data]
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      timeout: 2s
      start_period: 60s

  server-1: *server
  server-2: *server

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      SITE_ADDRESS: ${SITE_ADDRESS:-:80}
      BASE_PATH: ${BASE_PATH:-}
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [front]
    depends_on:
      server-1: { condition: service_healthy }
      server-2: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 5s
      timeout: 2s

networks:
  front:
  store: { internal: true }

volumes:
  redis:
  caddy:
