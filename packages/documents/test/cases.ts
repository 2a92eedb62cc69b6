/**
 * Small documents of each format, checked with `--host www.example.com`. In all of them, `%u6771` is
 * in a link that must be repaired, `%u4EAC` must stay, and so must every other character.
 */

const raw = String.raw;

const html = {
  'capitals and no quotes': '<BODY BACKGROUND=/%u6771.gif><A HREF=/s?q=%u6771 WIDTH=100%>%u4EAC',
  'spaces around the value': '<a\nhref \n= "  /%u6771\n">',
  'no space between attributes': `<a title="%u4EAC"href='/%u6771'class=x>`,
  'a > in a value': '<a title="a > b" href="/%u6771">',
  'a < in prose': '<p>1 < 2 <3 <a href=/%u6771>',
  frames: '<FRAMESET><FRAME SRC=%u6771.htm><NOFRAMES><A HREF=%u6771.htm>a</NOFRAMES>',
  'an unclosed frame': '<iframe src=/%u6771><a href=/%u6771>',
  'entities between parameters':
    '<a href="?a=%u6771&amp;b=%u6771&#38;c=%u6771&#x26;d=%u6771&AMP;e">',
  'a parameter named like an entity': '<a href="?a=1&copy=%u6771&sect=%u6771&notes=%u6771">',
  'other entities': '<a href="&#47;caf&eacute;&sol;%u6771&#35;%u4EAC">',
  'a fragment': '<a href="/%u6771#%u4EAC"><a href="#%u4EAC">',
  forms: '<form action=/%u6771><button formaction=/%u6771><input name=q value=%u4EAC>',
  media: '<video poster=/%u6771><object data=/%u6771><param name=Movie value=/%u6771>',
  'a parameter for a plugin': '<param name=FlashVars value="u=/%u4EAC">',
  'ping and cite': '<a ping="/%u6771 /%u6771"><q cite=/%u6771>',
  srcset: '<img srcset="/%u6771 1x,/a,%u6771 2x,\n//other.test/%u4EAC 3x" sizes=100%>',
  'srcset with no descriptor': '<link imagesrcset="/%u6771, /%u6771">',
  'lazy images': '<img data-src=/%u6771 data-srcset="/%u6771 2x" data-name=%u4EAC>',
  'meta with a URL': '<meta property=og:url content=https://www.example.com/%u6771>',
  'meta with an app link': '<meta property=al:ios:url content="app://open?headline=%u6771">',
  'meta with text': '<meta name=description content="%u4EAC at 100%"><meta content=%u4EAC>',
  refresh: `<META CONTENT="0; URL='/%u6771'" HTTP-EQUIV=Refresh>`,
  'refresh with no url=': '<meta http-equiv=refresh content="0;%u6771.htm">',
  'a style attribute': '<p style="width:100%;background:url(&quot;/%u6771&quot;)">',
  'a style in a comment': '<STYLE><!--\n@import "/%u6771"; a{b:url(/%u6771)}\n--></STYLE>',
  srcdoc: '<iframe srcdoc="<a href=&quot;?a&amp;amp;b=%u6771&quot;>"></iframe>',
  noscript: '<noscript><img src=/%u6771></noscript>',
  'inline SVG': '<svg><title/><use xlink:href="/%u6771#a"/></svg><a href=/%u6771>',
  'a script': `<script>w('<a href="/%u4EAC">')</script><a href=/%u6771>`,
  'a script that closes itself in XHTML': '<script src="/%u6771"/><a href="/%u6771"/>',
  'script links': `<a href=" JavaScript:go('/%u4EAC')" onclick="location='/%u4EAC'">`,
  'other schemes':
    '<a href=mailto:a@b.test?subject=%u4EAC><a href=data:,%u4EAC><a href=tel:%u4EAC>',
  'a comment': '<!-- <a href="/%u4EAC"> --><a href=/%u6771>',
  'code samples':
    '<textarea><a href=/%u4EAC></textarea><pre>&lt;a href=/%u4EAC></pre><xmp><a href=/%u4EAC></xmp>',
  'a URL in prose': '<a href=/%u6771>https://www.example.com/%u4EAC</a>',
  'spellings of the host':
    '<a href=HTTP://WWW.Example.COM:8080/%u6771><a href=//me@www.example.com.?%u6771>',
  'hosts that look alike':
    '<a href=//www.example.com.test/%u4EAC><a href=//www.example.com@a.test/%u4EAC>',
  'another host in disguise':
    '<a href="\\\\a.test/%u4EAC"><a href="/\t/a.test/%u4EAC"><a href="&#47;/a.test/%u4EAC">',
  'more slashes before a host': '<a href=///a.test/%u4EAC><a href=/%u6771>',
  'a base on another host':
    '<a href=%u4EAC><base href=//a.test/><a href=/%u4EAC><a href=//www.example.com/%u6771>',
  'a base on the site': '<base href=https://www.example.com/%u6771/><a href=%u6771>',
  placeholders: '<a href="/%u6771?a=<%=a%>&b={% b %}&c={{ c % 2 }}&d=%%d%%">',
  'a link that starts with a placeholder': '<a href="{{ site }}/%u4EAC">',
  'a server-side script': `<% s = "<a href='/%u4EAC'>" %><?php echo 1 > 0 ? '<a href="/%u4EAC">' : '' ?><a href=/%u6771>`,
  'quotes in a server-side script': '<a href="/%u6771?a=<%= f("%u4EAC") %>&b=%u6771" <%= b %>>',
  'an empty script before a style': '<script/><style/><title/><a href="/%u6771"/>',
  'a WordPress block': raw`<!-- wp:file {"href":"/?a\u0026b=%u6771"} --><a href="/?a&amp;b=%u6771">`,
};

const xml = {
  'a sitemap':
    '<urlset xmlns="https://www.example.com/%u4EAC"><url><loc>\n https://www.example.com/%u6771\n</loc><image:loc><![CDATA[/%u6771]]></image:loc><xhtml:link href="/%u6771"/></url></urlset>',
  'a URL with a space': '<loc>https://www.example.com/a b/%u6771</loc>',
  RSS: '<item><title>%u4EAC</title><link>/%u6771</link><guid isPermaLink="true">/%u4EAC</guid><enclosure url="/%u6771"/><comments>/%u6771#%u4EAC</comments></item>',
  Atom: '<entry><id>/%u4EAC</id><link href="%u6771"/><thr:in-reply-to ref="/%u4EAC"/><category scheme="/%u4EAC"/></entry>',
  'XHTML in Atom':
    '<content type="xhtml"><div><a href="/%u6771">/%u4EAC</a><code>/%u4EAC</code></div></content>',
  'markup in the code of XHTML': '<content type="xhtml"><pre>&lt;a href="/%u4EAC"></pre></content>',
  'RSS 1.0': '<item rdf:about="/%u4EAC"><link>/%u6771</link></item>',
  'the list of items in RSS 1.0':
    '<rdf:Seq><rdf:li rdf:resource="/%u4EAC"/><rdf:li resource="/%u4EAC"/><rdf:li>/%u4EAC</rdf:li><link>/%u6771</link></rdf:Seq>',
  'an internal subset':
    '<!DOCTYPE a [\n<!ELEMENT a (b)>\n<!ENTITY c "]><d>">\n<!ENTITY % e \'<f>\'>]><a><loc>/%u6771</loc>&c;</a>',
  'an entity for a host':
    '<!DOCTYPE a [<!ENTITY far "https://a.test">]><a><loc>/%u6771</loc><loc>&far;/%u4EAC</loc></a>',
  'a relative xml:base in an absolute one':
    '<a xml:base="https://a.test/"><b xml:base="c/"><link href="%u4EAC"/></b></a>',
  'xml:base':
    '<feed xml:base="https://a.test/"><link href="/%u4EAC"/><e xml:base="//www.example.com/"><link href="%u6771"/></e></feed>',
  'escaped HTML':
    '<d>&lt;a href=&quot;?a=1&amp;amp;b=%u6771&amp;#38;c=%u6771&quot;&gt;%u4EAC&nbsp;</d>',
  'HTML in an attribute': '<row Body="&lt;img src=&quot;/%u6771&quot;&gt;&#xA;"/>',
  'a post in two CDATA sections':
    '<content:encoded><![CDATA[a]]]]><![CDATA[> <a href="?a&amp;b=%u6771">]]></content:encoded>',
  "PHP's serialized values":
    '<wp:meta_value><![CDATA[a:1:{i:0;s:18:"<a href="/%u4EAC">";}]]></wp:meta_value>',
  'JSON in a text': raw`<wp:meta_value><![CDATA[[{"url":"\/%u6771"}]]]></wp:meta_value>`,
  'a prolog':
    '<?xml version="1.0"?><?a /%u4EAC?><!DOCTYPE a [<!ENTITY b "<c>"><!-- <d> -->]><!-- /%u4EAC --><url>/%u6771</url>',
  'elements that are special in HTML': '<a><title><link>/%u6771</link></title><br>/%u6771</br></a>',
  'a bare ampersand': '<loc>/?a=1&copy=%u6771&b=%u6771</loc>',
  SVG: '<svg><style>a{fill:url(/%u6771)}</style><script>go("/%u4EAC")</script><image href="%u6771"/><text>/%u4EAC</text></svg>',
};

const json = {
  escapes: raw`["https:\/\/www.example.com\/?a=%u6771\u0026b=%u6771","\u002F\u6771\/%u6771"]`,
  numbers: '{"id": 12345678901234567890, "e": 1.0E+2,\t"url" : "/%u6771", "url": "/%u6771"}',
  'keys, names and prose':
    '{"/%u4EAC": "%u4EAC", "text": "See /%u4EAC", "code": "unescape(\'%u4EAC\')"}',
  'relative links': '["../%u6771", "s.asp?q=%u6771", "img/%u6771.png", "www.example.com/%u6771"]',
  'another host with no scheme': '["other.test/%u4EAC", "www.other.test?q=%u4EAC"]',
  'prose that starts with a URL': '["https://www.example.com/%u4EAC is 100% new"]',
  HTML: raw`{"body":"\u003ca href=\"/%u6771\"\u003e100%\n<img src='/%u6771'>"}`,
  'JSON in a string': raw`["{\"url\":\"\\/%u6771\"}"]`,
  'comments and a trailing comma': '// /%u4EAC\n["/%u6771", /* "/%u4EAC" */]',
  'a string alone': '"/%u6771"',
  'a JSON Feed':
    '{"version":"https://jsonfeed.org/version/1.1","items":[{"id":"/%u4EAC","url":"/%u6771"}]}',
  'JSON-LD':
    '{"@context":"https://schema.org","@id":"/%u4EAC","url":"/%u6771","author":[{"@id":"/%u4EAC"}]}',
  'a web manifest': '{"id":"/%u4EAC","start_url":"/%u6771"}',
  "PHP's serialized data behind a name": `["cart|a:1:{i:0;s:23:\\"<a href='/%u4EAC'>x</a>\\";}","/%u6771"]`,
  "WordPress's REST API": '[{"guid":{"rendered":"/%u4EAC"},"link":"/%u6771"}]',
  redirects: '{"redirects":[{"source":"/%u4EAC"}],"home":"/%u6771"}',
  'one value a line, as mongoexport writes': '{"url":"/%u6771"}\n{"url":"/%u6771"}\n',
};

const jsonl = {
  'empty lines': '\n{"url":"/%u6771"}\n\n  \n["/%u6771", "%u4EAC"]',
};

const csv = {
  commas: 'url,share,name\n/%u6771,10%,%u4EAC\n',
  semicolons: 'url;share\n/a,%u6771;1,5%\n/%u6771;2,5%\n',
  tabs: 'url\tshare\n/%u6771\t10%\n',
  'a declared separator': 'sep=;\n/%u6771;1,5%,2\n',
  'a title and empty rows': 'Links, by page\n\n;;\nurl;a;b\n/%u6771;1,5%;\n\n',
  'one column': 'url\n/%u6771\n/%u6771;jsessionid=1\n',
  'no header': '/%u6771,10%',
  'spaces after the separator': 'a, url\n1%, "/%u6771" \n2%, /%u6771\n',
  'quotes and line breaks': 'a,b\n"100% ""x"",\n/%u4EAC","/a,%u6771"\n',
  HTML: 'id,body\n1,"<p>100%,\n<a href=""/?a&amp;b=%u6771"">%u4EAC</a>"\n',
  'more semicolons in a cell than rows':
    'id,body\n1,"<style>\na;\nb;\nc;\n</style><a href=""/%u6771"">"',
  'a quote inside a cell': 'a,b\n5" disk,/%u6771\n',
  'separators in URLs': 'url,share\n/a;b|c/%u6771,1%\n/a;b|c/%u6771,2%\n/%u6771,3%\n',
  'a formula': 'a,b\n"=HYPERLINK(""/%u4EAC"")",/%u6771\n',
};

const tsv = {
  "PHP's serialized data behind a name": `cart|a:1:{i:0;s:23:"<a href='/%u4EAC'>x</a>";}\t/%u6771\n`,
  'a serialized string with tabs in it': 's:15:"a\t/%u4EAC\tb c d";\t/%u6771\n',
  'commas and quotes': 'a\tb\n"a" b\t/a,%u6771\n10%\t"/%u6771"\n',
};

const markdown = {
  'links and images': '[%u4EAC](/%u6771 "%u4EAC") [![a](%u6771.png)](</a %u6771>)',
  'parentheses and escapes': raw`[a](/a_(%u6771)) [b](/\(%u6771?a&amp;b=%u6771)`,
  references: '[a][b]\n\n[b]:\n  /%u6771\n  "%u4EAC"\n[c]: <%u6771>\n',
  'a footnote': 'a[^1]\n\n[^1]: %u4EAC\n[^2]: [a](/%u6771)\n\n[^3]: [a](//a.test/%u4EAC)\n',
  autolinks:
    '<https://www.example.com/%u6771> and https://www.example.com/%u6771, or www.example.com/%u6771.',
  'a URL in a Japanese sentence': '詳細は https://www.example.com/%u6771。%u4EACは100%',
  'a link after a URL in a Japanese sentence':
    'https://www.example.com/%u6771、[a b](/%u6771（1）)',
  'a bare URL with a query and no path':
    'https://www.example.com?q=%u6771 **www.example.com/%u6771**',
  'brackets in and before a link': '[[PDF] a [1]](/%u6771) [b][c](/%u6771) [![d][e]](/%u6771)',
  'a task': '- [x] [a](/%u6771)',
  'code that would span two cells': '| a | b |\n| - | - |\n| ` | [a](/%u6771) ` |',
  'a URL as the text of a link': '[https://www.example.com/%u4EAC](/%u6771)',
  code: '`[a](/%u4EAC)` ``a`[a](/%u4EAC)``\n\n    [a](/%u4EAC)\n\n~~~\n<a href=/%u4EAC>\n~~~\n[a](/%u6771)',
  'code in a list and a quote':
    '- a\n\n      [a](/%u4EAC)\n\n    [a](/%u6771)\n> ```\n> [a](/%u4EAC)\n',
  'code in HTML': '<a href=/%u6771>\n\n<pre>\n\n[a](/%u4EAC)\n</pre>\n',
  'an inline script': 'a <script>w("<a href=/%u4EAC>")</script> [a](/%u6771)',
  "a site generator's code block":
    '{% highlight html %}\n<a href="/%u4EAC">\n{% endhighlight %}\n\n[a](/%u6771)',
  'an escaped link': raw`\[a](/%u4EAC)`,
  'a table and headings':
    '# [a](/%u6771) #\n\n| a | b |\n|---|--:|\n| [a](/%u6771) | 10% |\n\n[a](/%u6771)\n===\n',
  HTML: '<div>\n<img\n src="/%u6771">\n</div>\n\n> a\n> <a href="/%u6771">b</a>\n\n<!-- [a](/%u4EAC) -->',
  'front matter': '---\nredirect_from: https://www.example.com/%u4EAC\n---\n[a](/%u6771)',
  'front matter after a blank line':
    '\n---\nalias: https://www.example.com/%u4EAC\n---\n[a](/%u6771)',
  'front matter that starts with a blank line':
    '---\n\nalias: https://www.example.com/%u4EAC\n---\n[a](/%u6771)',
  'front matter with a Japanese key':
    '---\n別名: https://www.example.com/%u4EAC\n---\n[a](/%u6771)',
  'front matter that ends in dots': '---\nalias: https://www.example.com/%u4EAC\n...\n[a](/%u6771)',
  'front matter that starts with a table':
    '+++\n[params]\nalias = " https://www.example.com/%u4EAC "\n+++\n[a](/%u6771)',
  'front matter in JSON': '{\n"alias": " https://www.example.com/%u4EAC "\n}\n[a](/%u6771)',
  'a rule at the start': '---\n\n[a](/%u6771)\n\n---\n',
  'astral characters': '😀 [😀](/😀/%u6771)',
};

const mdx = {
  'links and tags': '[a](/%u6771) <Link href="/%u6771">a</Link>',
  'imports and exports':
    'import A from "https://www.example.com/%u4EAC"\nexport const b = {\n\n  c: "[a](/%u4EAC)" }\n\n[a](/%u6771)',
  expressions: '{"}" + "[a](/%u4EAC)"} {/* [a](/%u4EAC) */} <a href={"/%u4EAC"} /> [a](/%u6771)',
  'a spread in a tag': '<Link {...props} href="/%u6771" />',
  'indented Markdown in a component': '<Tabs>\n    [a](/%u6771)\n\n    [a](/%u6771)\n</Tabs>',
  code: '`{` `[a](/%u4EAC)`\n\n<A>\n    ```js\n    { [a](/%u4EAC)\n    ```\n</A>\n\n[a](/%u6771)',
  'front matter': '---\nalias: https://www.example.com/%u4EAC\n---\n[a](/%u6771)',
};

const css = {
  'url()': `a{width:100%;b:URL( /%u6771 ),url("%u6771"),url( '/a(%u6771)' )}`,
  '@import': `@import"/%u6771";@IMPORT url(/%u6771) print;`,
  'image-set()': 'a{b:image-set("/%u6771" 1x,"a" type("%u4EAC"))}',
  fonts: '@font-face{src:url(/%u6771.eot?#%u4EAC) format("%u4EAC")}',
  escapes: raw`a{b:url(/\(\6771 %u6771\))}`,
  'what is no link':
    '/* url(/%u4EAC) */a[href="/%u4EAC"]{content:"url(/%u4EAC)"}@namespace url(/%u4EAC);',
  'a data URL': 'a{b:url("data:image/svg+xml,<a href=\'/%u4EAC\'/>")}',
  'old hacks': `a{*zoom:1;width:expression(a('%u4EAC'));_b:url(/%u6771)\\9}`,
};

export const CASES = { html, xml, json, jsonl, csv, tsv, markdown, mdx, css };
