/** Blanks the bot's token, interaction tokens in URLs, and database passwords. */
export function withoutSecrets(text: string, token?: string): string {
  return (token ? text.replaceAll(token, '[token]') : text)
    .replace(/(\/(?:interactions|webhooks)\/\d+\/)[\w.%=-]+/g, '$1[token]')
    .replace(/(postgres(?:ql)?:\/\/[^:/@\s"]*:)[^\s"]*@/gi, '$1[password]@')
    .replace(/([?&]password=)[^&\s"]*/gi, '$1[password]');
}
