FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/bachet /usr/local/bin/bachet
USER 65534:65534
ENV BACHET_HOST=0.0.0.0 BACHET_LOG_FORMAT=json
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["bachet", "healthcheck"]
ENTRYPOINT ["bachet"]
