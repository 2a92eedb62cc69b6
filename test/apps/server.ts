import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { HOST, untilListening } from '../support/http.js';
import { reservePort } from '../support/ports.js';
import { scratchFolder, start } from '../support/programs.js';
import { oldLinksTo } from './pages.js';

const run = promisify(execFile);

const MODULES = '/usr/lib/apache2/modules';

/** With these, PHP can open no connection but that to its database, and can send no mail. */
const PHP_INI = `allow_url_fopen = Off
disable_functions = curl_exec,curl_multi_exec,fsockopen,pfsockopen,stream_socket_client,socket_connect,mail,gethostbyname,gethostbyaddr,dns_get_record
display_errors = Off
memory_limit = 256M`;

/**
 * Runs one of the `APPLICATIONS` on Apache until the test ends, at the site's root or in a `folder`
 * such as `/blog`. `restart(directives)` starts Apache again with more lines in its virtual host.
 */
export async function startApplication(app, folder = '') {
  const home = scratchFolder();
  const [documents, data] = [join(home, 'www'), join(home, 'data')];
  const root = join(documents, folder);
  for (const path of [root, data]) mkdirSync(path, { recursive: true });
  writeFileSync(join(home, 'php.ini'), `${PHP_INI}\nsession.save_path = ${data}`);

  const port = await reservePort();
  const origin = `http://${HOST}:${port}`;
  const php = (...args) => run('php', ['-c', home, ...args]);
  await app.install({ root, data, origin, folder, php });
  const htaccess = join(root, '.htaccess');
  writeFileSync(htaccess, app.htaccess(folder));
  await run('chmod', ['-R', 'a+rwX', data]);
  await run('chmod', ['-R', 'a+rX', documents]);

  let apache = await startApache(home, port, '');
  async function restart(directives) {
    apache.child.kill();
    await apache.exited;
    apache = await startApache(home, port, directives);
  }
  const [log, errorLog] = [join(home, 'access.log'), join(home, 'error.log')];
  return { port, origin, root, htaccess, log, errorLog, links: oldLinksTo(app, folder), restart };
}

async function startApache(home, port, directives) {
  const modules = ['mpm_prefork', 'authz_core', 'alias', 'dir', 'mime', 'rewrite'].map(
    (name) => `LoadModule ${name}_module ${MODULES}/mod_${name}.so`,
  );
  const php = readdirSync(MODULES).find((name) => name.startsWith('libphp'));
  writeFileSync(
    join(home, 'httpd.conf'),
    String.raw`${modules.join('\n')}
    LoadModule php_module ${MODULES}/${php}
    PHPIniDir ${home}
    ServerName ${HOST}
    Listen ${HOST}:${port}
    User www-data
    Group www-data
    PidFile httpd.pid
    ErrorLog error.log
    CustomLog access.log "%h %l %u %t \"%r\" %>s %b \"%{Referer}i\" \"%{User-Agent}i\""
    TypesConfig /dev/null
    AddHandler application/x-httpd-php .php
    DirectoryIndex index.php
    DocumentRoot ${home}/www
    <Directory ${home}/www>
      AllowOverride All
    </Directory>
    <VirtualHost *:${port}>
      ${directives}
    </VirtualHost>
    `,
  );
  // On its way out, Apache signals its whole process group.
  const args = ['-DFOREGROUND', '-d', home, '-f', 'httpd.conf'];
  const apache = start('/usr/sbin/apache2', args, { detached: true });
  await untilListening(port, apache);
  return apache;
}
