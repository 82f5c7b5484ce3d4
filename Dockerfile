ARG NODE_IMAGE=node:24-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /src
# The manifests come first, so that the installed packages stay cached while the code changes.
COPY package.json package-lock.json .npmrc ./
COPY packages/shared/package.json packages/shared/
COPY packages/server/package.json packages/server/
COPY packages/client/package.json packages/client/
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# All but SQLite's native library is bundled, so little of node_modules is left.
RUN npm run build && npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit --no-fund

FROM ${NODE_IMAGE}
ENV NODE_ENV=production HOLDLINE_DATA=/data
WORKDIR /app
COPY --from=build /src/package.json ./
COPY --from=build /src/node_modules node_modules
COPY --from=build /src/content content
COPY --from=build /src/dist dist
RUN mkdir /data && chown node:node /data && ln -s /app/dist/holdline.js /usr/local/bin/holdline
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=15s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HOLDLINE_PORT || process.env.PORT || 2567}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
# With no shell or npm in between, the stop signal reaches the server, which saves its matches.
ENTRYPOINT ["node", "/app/dist/holdline.js"]
CMD ["serve"]
