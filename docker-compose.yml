# One server: `docker compose up -d`. Put settings in a file named .env beside this one; docs/hosting.md lists them.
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
    volumes:
      - data:/data
      # To play a pack of your own, mount it over the built-in one:
      # - ./my-pack:/app/content:ro
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: '5' }

volumes:
  data:
