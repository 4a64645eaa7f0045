const SECRETS: readonly (readonly [RegExp, string])[] = [
  [/(\/(?:interactions|webhooks)\/\d+\/)[\w.%=-]+/g, '$1[token]'],
  // A bot's token, also when it was put in the wrong setting.
  [/\b[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}/g, '[token]'],
  // A password may hold spaces, and a URL that was taken for a path has lost a slash. The manual's example is left as it is.
  [/(postgres[\w+]*\W?\/+[^:/@\s"]*:)(?!password@host)(?:\\.|[^"\\\n])*@/gi, '$1[password]@'],
  [/(\w:\/\/?[^:/@\s"]*:)(?!password@host)[^\s"]*@/g, '$1[password]@'],
  [/\b((?:ssl)?password=|pwd=)(?:\\.|[^&;"\\\n])*/gi, '$1[password]'],
];

/** Blanks the bot's token, interaction tokens in URLs, and passwords. A line of JSON stays valid. */
export function withoutSecrets(text: string, token?: string): string {
  return SECRETS.reduce(
    (rest, [secret, blank]) => rest.replace(secret, blank),
    token ? text.replaceAll(token, '[token]') : text,
  );
}
