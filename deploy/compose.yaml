# From the repository's root, with the token in .env: docker compose -f deploy/compose.yaml up -d --build
name: parlour

services:
  parlour:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    # These override .env, whose paths are for running outside a container.
    environment:
      DATABASE_URL: sqlite:///data/parlour.db
      PARLOUR_CONFIG: /etc/parlour/parlour.toml
      PARLOUR_MODELS: /data/models
    volumes:
      - data:/data
      - .:/etc/parlour:ro
    # Docker cannot tell exit code 78 from a crash, and only this policy survives a reboot. It is
    # safe: a faulty set-up exits before signing in, and Parlour rations its sign-ins if they run low.
    restart: unless-stopped
    # ports:
    #   - 127.0.0.1:9464:9464
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
