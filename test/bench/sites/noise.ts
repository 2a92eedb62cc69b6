/** What any public site's log holds beside its own links. */

/** The tricks of scanners, which try them on made-up paths and in the site's own parameters. */
export const PROBES = [
  '/index.php?%ADd+allow_url_include%3d1+%ADd+auto_prepend_file%3dphp://input',
  '/hello.world?%ADd+allow_url_include%3d1',
  '/php-cgi/php-cgi.exe?%add+cgi.force_redirect%3D0',
  '/?%ADs',
  '/scripts/..%c0%af../winnt/system32/cmd.exe?/c+dir',
  '/msadc/..%c1%1c../..%c1%1c../boot.ini',
  '/theme/META-INF/%c0%ae%c0%ae/%c0%ae%c0%ae/etc/passwd',
  '/%e0%40%ae%e0%40%ae/web.config',
  '/%ff',
  '/%80../%80../windows/win.ini',
  '/admin%85',
  '/.env%A0',
  '/news.php?id=1%df%27+or+1=1',
  '/plus/search.php?keyword=%D0%C2%CE%C5&typeArr[%20uNion%20]=a',
  '/default.ida?NNNN%u9090%u6858%ucbd3%u7801',
  '/%u002e/WEB-INF/web.xml',
];

/** The same, in place of a value. */
export const PROBE_VALUES = [
  '1%bf%27%bf%22',
  '%df%5c%27',
  '1%00%c0%a7%c0%a2%252527%252522',
  '%f6%22+onmouseover=alert(1)',
  '%BCscript%BEalert(1)%BC/script%BE',
  '..%c0%af..%c0%afetc%c0%afpasswd',
  '%F0%9F%92',
];

/** What sticks to the end of a link in mail and word processors, in windows-1252. */
export const ENDINGS = ['%A0', '%94', '%85', '%BB', '%92'];
