services:
  mraha:
    build: .
    env_file: .env
    volumes:
      - data:/app/data
    restart: unless-stopped
    stop_grace_period: 30s
    # Docker restarts within seconds, and Discord resets the token after 1,000 logins a day. So a bot that
    # has failed waits two minutes before its container exits. A stop is passed on to the bot at once.
    entrypoint:
      - sh
      - -c
      - |
        mraha serve &
        trap 'kill $$!; wait; exit' TERM INT
        wait $$! && exit
        sleep 120 &
        wait $$!
        exit 1
    logging:
      options:
        max-size: 10m
        max-file: '3'

volumes:
  data:
