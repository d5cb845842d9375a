# Both share the machine's network. Behind Docker's own, IPv6 visitors would all have one address.
name: bunco

services:
  bunco:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    network_mode: host
    environment:
      BUNCO_HOST: 127.0.0.1
      BUNCO_PUBLIC_URL: https://${BUNCO_DOMAIN:?Set BUNCO_DOMAIN to the site's name}
      BUNCO_OWNER_KEY: ${BUNCO_OWNER_KEY:?Set BUNCO_OWNER_KEY to a long secret}
      BUNCO_KEEP_DAYS: ${BUNCO_KEEP_DAYS:-}
      DATABASE_URL: ${DATABASE_URL:-}
    volumes:
      - nights:/data
    ulimits: &sockets
      nofile: 65536
    logging: &logging
      driver: local
    restart: unless-stopped

  caddy:
    image: caddy:2
    network_mode: host
    environment:
      BUNCO_DOMAIN: ${BUNCO_DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits: *sockets
    logging: *logging
    restart: unless-stopped

volumes:
  nights:
  certificates:
