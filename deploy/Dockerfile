# From the repository's root: docker build -f deploy/Dockerfile -t parlour .

FROM rust:1-slim-bookworm AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends libopus-dev pkg-config \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /build
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/build/target \
    cargo install --locked --features voice --path . --root /out

# The binary carries its own fonts and SQLite. BusyBox is for the health check, libopus for calls,
# and the certificates for fetching models.
FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends busybox ca-certificates libopus0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin parlour \
    && install -d -o parlour -g parlour -m 700 /data
COPY --from=build /out/bin/parlour /usr/local/bin/
COPY deploy/parlour.toml /etc/parlour/

ENV DATABASE_URL=sqlite:///data/parlour.db \
    PARLOUR_CONFIG=/etc/parlour/parlour.toml \
    PARLOUR_MODELS=/data/models
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 9464
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["busybox", "wget", "-q", "-Y", "off", "-O", "-", "http://127.0.0.1:9464/health"]
ENTRYPOINT ["parlour"]
CMD ["run"]
