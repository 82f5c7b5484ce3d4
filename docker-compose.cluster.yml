# Three game nodes, Redis and nginx: `docker compose -f docker-compose.cluster.yml up -d`.
# Settings go in a file named .env beside this one, with passwords in single quotes; docs/hosting.md lists them.
name: holdline-cluster

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: '5' }

x-node: &node
  <<: *service
  build: .
  depends_on:
    redis: { condition: service_healthy }
  env_file:
    - path: .env
      required: false
  # Every node needs the same files. The first line replaces the built-in pack. The others offer more packs and mask
  # words, each with its variable below.
  # volumes:
  #   - ./my-pack:/app/content:ro
  #   - ./packs:/packs:ro
  #   - ./words.txt:/words.txt:ro
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-node-settings: &node-settings
  HOLDLINE_PORT: 2567
  HOLDLINE_REDIS: redis://redis:6379
  HOLDLINE_TRUST_PROXY: ${HOLDLINE_TRUST_PROXY:-1}
  # HOLDLINE_PACKS: /packs
  # HOLDLINE_WORD_LIST: /words.txt

services:
  redis:
    <<: *service
    image: redis:7-alpine
    command: [redis-server, --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  node1:
    <<: *node
    environment: { <<: *node-settings, HOLDLINE_NODE_NAME: node1 }
    networks: { default: { ipv4_address: 10.213.67.11 } }

  node2:
    <<: *node
    environment: { <<: *node-settings, HOLDLINE_NODE_NAME: node2 }
    networks: { default: { ipv4_address: 10.213.67.12 } }

  node3:
    <<: *node
    environment: { <<: *node-settings, HOLDLINE_NODE_NAME: node3 }
    networks: { default: { ipv4_address: 10.213.67.13 } }

  # To add a node, number it from 4 to 27. Its address must end in 1 and that number: node4 is .14, node10 is .110.
  # node4:
  #   <<: *node
  #   environment: { <<: *node-settings, HOLDLINE_NODE_NAME: node4 }
  #   networks: { default: { ipv4_address: 10.213.67.14 } }

  nginx:
    <<: *service
    image: nginx:stable-alpine
    command: [nginx, -c, /etc/holdline/nginx.conf, -g, 'daemon off;']
    ports:
      - '${HOLDLINE_PUBLISH:-2567}:8080'
    volumes:
      - ./deploy/nginx:/etc/holdline:ro

# nginx works out a node's address from its name, so the nodes have fixed addresses, below the range that Docker gives out.
networks:
  default:
    # Without IPv6 here, Docker's own proxy carries IPv6 players, and they all share its address and its limits.
    enable_ipv6: ${HOLDLINE_IPV6:-true}
    ipam:
      config:
        - { subnet: 10.213.67.0/24, ip_range: 10.213.67.128/25 }
        - subnet: ${HOLDLINE_IPV6_SUBNET:-fd8c:41d7:2567:2::/64}

volumes:
  redis:
