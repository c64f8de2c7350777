# docker compose up --build --scale worker=4
#
# Put settings in a .env file beside this one; every one of them reaches the API and the workers.
# Those named without a value below are also taken from the shell.
name: attache

x-settings: &settings
  ATTACHE_REDIS_URL: ${ATTACHE_REDIS_URL:-redis://redis:6379}
  ATTACHE_DATA_DIR: /data
  ATTACHE_HOST: 0.0.0.0
  # Safe without keys only because the port is published on loopback.
  ATTACHE_ALLOW_NO_AUTH: "true"
  ATTACHE_DRAIN_TIMEOUT: ${ATTACHE_DRAIN_TIMEOUT:-25}
  ATTACHE_DEFAULT_OPTIONS:
  ATTACHE_API_KEYS:
  ATTACHE_CACHE_TTL:
  ATTACHE_FETCH_ALLOW:
  ATTACHE_S3_URL:
  ATTACHE_SOURCES:
  ATTACHE_UPSTREAM_KEY:
  ATTACHE_UPSTREAM_URL:
  OTEL_EXPORTER_OTLP_ENDPOINT:

x-attache: &attache
  build: .
  user: node
  init: true
  restart: unless-stopped
  # Must stay above ATTACHE_DRAIN_TIMEOUT.
  stop_grace_period: 35s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data"]
  env_file:
    - path: .env
      required: false
  depends_on:
    redis:
      condition: service_healthy
    s3:
      condition: service_healthy
      required: false

x-health: &health
  interval: 5s
  timeout: 5s
  retries: 5
  start_period: 30s

x-ready: &ready
  <<: *health
  test:
    - CMD
    - node
    - --eval
    - >-
      fetch('http://127.0.0.1:' + (process.env.ATTACHE_WORKER_PORT || process.env.ATTACHE_PORT) + '/readyz')
      .then((response) => process.exit(response.ok ? 0 : 1))

services:
  redis:
    image: redis:8-alpine
    command: redis-server --appendonly yes --maxmemory 512mb --maxmemory-policy noeviction
    restart: unless-stopped
    # Twice maxmemory: rewriting the append-only file forks.
    mem_limit: 1g
    volumes: ["redis:/data"]
    healthcheck:
      <<: *health
      test: [CMD, redis-cli, ping]

  api:
    <<: *attache
    command: [serve]
    environment:
      <<: *settings
      ATTACHE_PORT: "8080"
      ATTACHE_WORKER_PORT: ""
      ATTACHE_ALLOWED_HOSTS: ${ATTACHE_ALLOWED_HOSTS:-localhost,127.0.0.1,api}
    ports: ["127.0.0.1:${ATTACHE_PORT:-8080}:8080"]
    mem_limit: ${API_MEMORY:-2g}
    healthcheck: *ready

  worker:
    <<: *attache
    command: [worker]
    environment:
      <<: *settings
      ATTACHE_WORKER_PORT: "9090"
      ATTACHE_CONCURRENCY: ${ATTACHE_CONCURRENCY:-2}
    # Room for ATTACHE_CONCURRENCY + 1 parsers at their cap of 1.5 GB, and for the worker itself.
    mem_limit: ${WORKER_MEMORY:-5g}
    healthcheck: *ready

  # ATTACHE_UPSTREAM_URL=http://ollama:11434/v1 docker compose --profile ollama up
  # docker compose exec ollama ollama pull MODEL
  ollama:
    profiles: [ollama]
    image: ollama/ollama
    restart: unless-stopped
    mem_limit: ${OLLAMA_MEMORY:-16g}
    volumes: ["ollama:/root/.ollama"]
    healthcheck:
      <<: *health
      test: [CMD, ollama, list]

  # A chat page whose uploads Attache reads. Add the profile ollama for a model.
  # docker compose --profile open-webui up
  open-webui:
    profiles: [open-webui]
    image: ghcr.io/open-webui/open-webui:main
    environment:
      CONTENT_EXTRACTION_ENGINE: external
      EXTERNAL_DOCUMENT_LOADER_URL: http://api:8080
      # Open WebUI uses the loader only if this has a value. With ATTACHE_API_KEYS, give it one of them.
      EXTERNAL_DOCUMENT_LOADER_API_KEY: ${OPEN_WEBUI_ATTACHE_KEY:-any}
      OLLAMA_BASE_URL: http://ollama:11434
    ports: ["127.0.0.1:${OPEN_WEBUI_PORT:-3000}:8080"]
    depends_on:
      api:
        condition: service_healthy
    restart: unless-stopped
    mem_limit: 4g
    volumes: ["open-webui:/app/backend/data"]
    healthcheck:
      <<: *health
      # Its first start downloads an embedding model.
      start_period: 300s
      test: [CMD, curl, --silent, --fail, "http://127.0.0.1:8080/health"]

  # ATTACHE_S3_URL=http://attache:attache@s3:8333/attache docker compose --profile s3 up
  s3:
    profiles: [s3]
    image: chrislusf/seaweedfs:4.18
    command: [server, -dir=/data, -ip=s3, -ip.bind=0.0.0.0, -s3, -master.telemetry=false]
    environment:
      AWS_ACCESS_KEY_ID: attache
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET:-attache}
    restart: unless-stopped
    mem_limit: 2g
    volumes: ["s3:/data"]
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]

volumes:
  data:
  redis:
  ollama:
  open-webui:
  s3:
