# One server: `docker compose up -d`.
# Settings go in a file named .env beside this one, with passwords in single quotes; docs/hosting.md lists them.
services:
  holdline:
    build: .
    image: holdline
    pull_policy: build
    restart: unless-stopped
    ports:
      - '${HOLDLINE_PUBLISH:-2567}:2567'
    env_file:
      - path: .env
        required: false
    environment:
      HOLDLINE_PORT: 2567
      HOLDLINE_DATA: /data
      # HOLDLINE_PACKS: /packs
      # HOLDLINE_WORD_LIST: /words.txt
    volumes:
      - data:/data
      # To play a pack of your own, mount it over the built-in one:
      # - ./my-pack:/app/content:ro
      # To offer more packs, or to mask words, use one of these with its variable above:
      # - ./packs:/packs:ro
      # - ./words.txt:/words.txt:ro
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: '5' }

networks:
  default:
    # Without IPv6 here, Docker's own proxy carries IPv6 players, and they all share its address and its limits.
    enable_ipv6: ${HOLDLINE_IPV6:-true}
    ipam:
      config:
        # Before version 27, Docker refuses an IPv6 network that names no subnet.
        - subnet: ${HOLDLINE_IPV6_SUBNET:-fd8c:41d7:2567:1::/64}

volumes:
  data:
