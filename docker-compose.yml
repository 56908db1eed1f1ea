# Two replicas behind nginx, on http://localhost:8080. docs/operations.md says how to add more.

x-replica: &replica
  build: .
  restart: unless-stopped
  read_only: true
  # Longer than the 30 seconds that the service gives to requests in flight.
  stop_grace_period: 35s
  environment:
    BACHET_CACHE_MB: ${BACHET_CACHE_MB:-256}
    BACHET_CORS_ORIGIN: ${BACHET_CORS_ORIGIN:-}

services:
  bachet-1: *replica
  bachet-2: *replica
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    user: nginx
    entrypoint: [nginx, -p, /tmp, -c, /deploy/nginx.conf, -e, stderr]
    volumes:
      - ./deploy:/deploy:ro
    ports:
      - 127.0.0.1:8080:8080
    # nginx looks the addresses up as it starts, and a recreated replica may have another.
    depends_on:
      bachet-1: {condition: service_healthy, restart: true}
      bachet-2: {condition: service_healthy, restart: true}
