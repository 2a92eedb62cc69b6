/**
 * A RewriteMap would need a second file, and cannot be declared in .htaccess. So each link is a
 * condition that carries its destination.
 */

import { groupsOf } from './groups.js';
import { patternOf, REQUEST_LINE, screenOf } from './patterns.js';
import { MAX_TARGET_LENGTH, type Rule } from './rules.js';

const GROUP_SIZE = 200;
/** A longer line in .htaccess gives a 500 for the whole folder. */
const MAX_HTACCESS_LINE_LENGTH = 8190;
/** Apache compiles a pattern into at most 64 kB, which can be twice its length. */
const MAX_LINE_LENGTH = 30_000;

const OPENING = `# Redirects for old links, written by percent-u redirects. It needs mod_rewrite, and uses mod_headers
# if that is loaded. Add this line to the VirtualHost, before its own RewriteRule and ErrorDocument lines:
#
#   Include old-links.conf
`;

const HTACCESS_OPENING = `# BEGIN percent-u
# Redirects for old links, written by percent-u redirects. Put all of this, down to END percent-u, at
# the top of the .htaccess file that has the site's own RewriteRule lines, or else the one in its root.
<IfModule mod_rewrite.c>`;

/** With `default`, the request's second 400 gets Apache's usual page, and does not come back here. */
const ERROR_PAGE = String.raw`
# Apache refuses %u in a path with 400, before any rule sees it. This error page brings the request
# back to the rules. If you have an ErrorDocument 400 outside the VirtualHost, repeat it inside.
ErrorDocument 400 /.percent-u-400
<Location /.percent-u-400>
  ErrorDocument 400 default
</Location>
RewriteCond %{ENV:REDIRECT_STATUS} =400
RewriteRule ^/\.percent-u-400$ - [R=400]
`;

const JOIN = String.raw`
# Joins "DESTINATION PARAMETERS". A destination of - means no redirect.
RewriteCond %{ENV:percent_u_found} "^(/\S*) $"
RewriteRule ^ - [E=percent_u_to:%1]
RewriteCond %{ENV:percent_u_found} "^(/[^?]*) .(.*)"
RewriteRule ^ - [E=percent_u_to:%1?%2]
RewriteCond %{ENV:percent_u_found} "^(/\S*\?\S*) .(.*)"
RewriteRule ^ - [E=percent_u_to:%1&%2]

# Apache would refuse a URL of this length.
RewriteCond %{ENV:percent_u_to} ^.{${MAX_TARGET_LENGTH + 1}}
RewriteRule ^ - [E=!percent_u_to]

# Behind a proxy that ends TLS, Apache itself would name http and its own port.
RewriteCond %{ENV:percent_u_to} .
RewriteCond "%{SERVER_NAME} %{HTTP_HOST}" "^([\w.-]+) \1(:\d+)?$" [NC]
RewriteCond "%{HTTP:X-Forwarded-Proto} %{HTTP:Forwarded} %{REQUEST_SCHEME}" (https|http$)
RewriteRule ^ - [E=percent_u_origin:%1://%{HTTP_HOST}]
`;

/** Apache takes a ? only if the rule itself spells it, and drops one with nothing after it. */
const REDIRECT = String.raw`RewriteCond %{ENV:percent_u_to} ^([^?]+)\??(.*)
RewriteRule ^ %{ENV:percent_u_origin}%1?%2 [R=301,NE,QSD,L]
`;

const MAX_AGE = 'Header always set Cache-Control max-age=3600 env=percent_u_to\n';

/** Other servers read .htaccess too, and could take G for a 410. So this is for a VirtualHost only. */
const RELATIVE_REDIRECT = `# A relative Location is right behind any proxy. G makes mod_rewrite leave Location to mod_headers.
RewriteCond %{ENV:percent_u_to} .
RewriteRule ^ - [G,R=301]
Header always set Location %{percent_u_to}e env=percent_u_to
`;

export function fitsApache(rule: Rule): boolean {
  return conditionOf(rule).length <= MAX_LINE_LENGTH;
}

export function fitsHtaccess(rule: Rule): boolean {
  return `${conditionOf(rule)} [OR]\r\n`.length <= MAX_HTACCESS_LINE_LENGTH;
}

/** The error page is there only if it is needed, since it takes the place of an inherited one. */
export function* apacheMap(rules: readonly Rule[], hasRefusedPaths: boolean): Generator<string> {
  yield OPENING;
  yield* lookupOf(rules);
  yield ifModule('mod_headers.c', RELATIVE_REDIRECT + MAX_AGE);
  yield ifModule('!mod_headers.c', REDIRECT);
  if (hasRefusedPaths) yield ERROR_PAGE;
}

export function* htaccessMap(rules: readonly Rule[]): Generator<string> {
  yield HTACCESS_OPENING;
  yield* lookupOf(rules);
  yield `${REDIRECT}${ifModule('mod_headers.c', MAX_AGE)}</IfModule>\n# END percent-u\n`;
}

/** Sets `percent_u_to` for a request to redirect. One rule must follow, which does so. */
function* lookupOf(rules: readonly Rule[]): Generator<string> {
  const groups = groupsOf(rules, GROUP_SIZE);
  const otherRules = `${JOIN}${REDIRECT}`.split('\nRewriteRule').length - 1;
  yield `
RewriteEngine On

# Almost all good URLs skip the rest.
RewriteCond %{THE_REQUEST} "!${screenOf(rules)}"
RewriteRule ^ - [S=${1 + groups.length + otherRules}]

# "LINK TRACKING HOST", which each condition below compares with one link.
RewriteCond %{THE_REQUEST} "${REQUEST_LINE}"
RewriteRule ^ - "[E=percent_u_link:%1 %2 %{HTTP_HOST}]"
`;
  for (const group of groups) {
    yield `
RewriteCond %{ENV:percent_u_link} "^${group.pattern}" [NC]
${group.rules.map(conditionOf).join(' [OR]\n')}
RewriteRule ^ - "[E=percent_u_found:%1 %2%3]"
`;
  }
  yield JOIN;
}

/** A quote cannot be escaped in a condition, and browsers percent-encode it anyway. */
function conditionOf(rule: Rule): string {
  const text = rule.to?.replaceAll('"', '%22') ?? '-';
  const to = text.replace(/[${\\]/g, '\\$&').replaceAll('%', '\\%');
  return `RewriteCond "${to} %{ENV:percent_u_link}" "^(\\S+) ${patternOf(rule)}"`;
}

function ifModule(name: string, lines: string): string {
  return `\n<IfModule ${name}>\n${lines.replace(/^(?=.)/gm, '  ')}</IfModule>\n`;
}
