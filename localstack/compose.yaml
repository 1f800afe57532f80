# LocalStack beside the Discord stand-in. See docs/deploy.md; this file has never been run.
name: civbot

services:
  localstack:
    image: localstack/localstack
    ports:
      - 127.0.0.1:4566:4566
      - 127.0.0.1:8090:8090 # the stand-in's
    environment:
      LOCALSTACK_AUTH_TOKEN: ${LOCALSTACK_AUTH_TOKEN:-}
      # Functions run in containers of their own, and find the stand-in on this network.
      LAMBDA_DOCKER_NETWORK: civbot_default
    volumes:
      - /var/run/docker.sock:/var/run/docker.sock

  standin:
    image: rust:1.95
    # The stand-in calls only loopback addresses, so it shares LocalStack's.
    network_mode: service:localstack
    working_dir: /civbot
    command: cargo run --locked --package standin -- --bind 0.0.0.0 --answer-deadline 30 --cdn-url http://localstack:8090
    environment:
      CARGO_TARGET_DIR: /build
    volumes:
      - ..:/civbot:ro
      - build:/build
      - crates:/usr/local/cargo/registry

volumes:
  build:
  crates:
