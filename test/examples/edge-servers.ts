/** Each function runs a real server on a loopback port, until the test ends. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOST, untilListening } from '../support/http.js';
import { findProgram, scratchFolder, start } from '../support/programs.js';

export const haproxy = findProgram('haproxy');
export const apache = findProgram('apache2', 'apt-get install apache2-bin');
export const phpFpm = findProgram('php-fpm8.2', 'apt-get install php8.2-fpm');
export const caddy = findProgram('caddy', 'micromamba install -c conda-forge caddy');
export const traefik = findProgram('traefik', 'micromamba install -c conda-forge traefik');

/** The file is the only one in the server's working folder, which is also its home. */
async function run(port, program, args, file, text) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, file), text);
  const env = { HOME: cwd, XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd };
  await untilListening(port, start(program, args(cwd), { cwd, env }));
}

export function startHaproxy(port, config) {
  return run(port, haproxy, () => ['-db', '-f', 'haproxy.cfg'], 'haproxy.cfg', config);
}

/** `directives` go in the VirtualHost, and `mainDirectives` before it. */
export function startApache(port, appPort, directives = '', mainDirectives = '') {
  const modules = ['mpm_event', 'authz_core', 'proxy', 'proxy_http', 'rewrite', 'http2'].map(
    (name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`,
  );
  const config = `${modules.join('\n')}
    ServerName ${HOST}
    Listen ${HOST}:${port}
    PidFile httpd.pid
    ErrorLog error.log
    User nobody
    Group nogroup
    ${mainDirectives}
    <VirtualHost *:${port}>
      ${directives}
      ProxyPass / http://${HOST}:${appPort}/
    </VirtualHost>
  `;
  const args = (folder) => ['-DFOREGROUND', '-d', folder, '-f', 'httpd.conf'];
  return run(port, apache, args, 'httpd.conf', config);
}

export function startPhpFpm(port) {
  const config = `[global]
    error_log = fpm.log
    [site]
    user = nobody
    group = nogroup
    listen = ${HOST}:${port}
    pm = static
    pm.max_children = 2
  `;
  const args = (folder) => ['-F', '-n', '-p', folder, '-y', 'fpm.conf'];
  return run(port, phpFpm, args, 'fpm.conf', config.replace(/^ +/gm, ''));
}

export function startCaddy(port, appPort) {
  const config = `{
    admin off
    auto_https off
  }
  :${port} {
    bind ${HOST}
    reverse_proxy ${HOST}:${appPort}
  }`;
  return run(port, caddy, () => ['run'], 'Caddyfile', config);
}

export function startTraefik(port, appPort) {
  const routes = { app: { rule: 'PathPrefix(`/`)', service: 'app' } };
  const services = { app: { loadBalancer: { servers: [{ url: `http://${HOST}:${appPort}` }] } } };
  const args = () => [
    // Either of these would contact a server outside.
    '--global.checkNewVersion=false',
    '--global.sendAnonymousUsage=false',
    `--entryPoints.web.address=${HOST}:${port}`,
    '--providers.file.filename=routes.yaml',
  ];
  const config = JSON.stringify({ http: { routers: routes, services } });
  return run(port, traefik, args, 'routes.yaml', config);
}
