export const ALL_HOSTS = '*';

/** The host of an authority such as `me@Example.com.:8080`, in one spelling, with its port. */
export function hostOf(authority: string): string | undefined {
  const address = `http://${authority}`;
  if (!URL.canParse(address)) return undefined;
  const { hostname, port } = new URL(address);
  return hostname.replace(/\.$/, '') + (port === '' || port === '443' ? '' : `:${port}`);
}

/** The pattern for a host that somebody has typed, or for the site's address that they pasted. */
export function parseHost(text: string): string | undefined {
  const authority = text.trim().replace(/^(?:https?:)?\/\/|\/$/gi, '');
  if (authority === ALL_HOSTS) return authority;
  return /^(?:\*\.)?[^*/\\?#]+$/.test(authority) ? hostOf(authority) : undefined;
}

/** A pattern with no port matches every port, and `*.example.com` matches every subdomain. */
export function isAmong(host: string, patterns: readonly string[]): boolean {
  const spellings = [host, host.replace(/:\d+$/, '')];
  return patterns.some((pattern) =>
    spellings.some((spelling) =>
      pattern.startsWith('*') ? spelling.endsWith(pattern.slice(1)) : spelling === pattern,
    ),
  );
}
