const TOML_OR_JSON = /^\s*(\+\+\+|;;;)[ \t]*\n(?:.*?\n)??\1[ \t]*(?:\n|$)/s;
const YAML = /^\s*---(\w*)[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/s;

/** Hexo needs no opening line, and Hugo takes a bare JSON object. */
const UNOPENED = /^[\w-]+:[ \t].*\n(?:[ \t]*\S.*\n){0,1000}?---[ \t]*(?:\n|$)|^\{\s*"[\s\S]*?\n\}/;

const STARTS_AS_DATA = /^[\w"'#{-]/;
const KEY = /^[^:\n]+:\s/m;

/** Takes text with LF line ends. */
export function frontMatterLengthOf(text: string): number {
  const [yaml, language, content = ''] = YAML.exec(text) ?? [];
  // A page can also start with a horizontal rule, and have another further down.
  if (yaml && (language || STARTS_AS_DATA.test(content) || KEY.test(content))) return yaml.length;
  return (TOML_OR_JSON.exec(text) ?? UNOPENED.exec(text))?.[0].length ?? 0;
}
