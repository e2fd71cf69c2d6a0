/** The address of a host's page, with a slash at its end. Undefined if the text is no such address. */
export function parsePublicUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    return undefined;
  return new URL(url.origin + url.pathname.replace(/\/*$/, '/'));
}
