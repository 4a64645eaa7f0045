# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --omit=dev && rm -r node_modules/typescript

FROM node:22-bookworm-slim
ENV NODE_ENV=production
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/assets /app/assets
COPY --from=build /app/docs /app/docs
COPY --from=build /app/dist/commands /app/dist/commands
COPY --from=build /app/dist/src /app/dist/src
RUN chmod +x /app/dist/src/cli/main.js \
  && ln -s /app/dist/src/cli/main.js /usr/local/bin/mraha \
  && install -d -o node -g node /app/data
WORKDIR /app
USER node
VOLUME /app/data
ENTRYPOINT ["mraha"]
CMD ["serve"]
