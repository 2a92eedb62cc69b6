/**
 * How Debian's packages of the applications are set up and filled. Nothing is written outside the
 * scratch folder. In `urls`, the `*` stands for the name of a page, and in `search` for the query.
 */

import { execFile } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { start } from '../support/programs.js';
import { bodyOf, PAGES } from './pages.js';

const run = promisify(execFile);

const FRONT_CONTROLLER = `RewriteEngine On
RewriteCond %{REQUEST_FILENAME} !-f
RewriteCond %{REQUEST_FILENAME} !-d`;

const mediawiki = {
  urls: ['/wiki/*', '/index.php?title=*'],
  search: '/index.php?fulltext=1&search=*',
  nameOf: (title) => title.replaceAll(' ', '_'),
  htaccess: (folder) => `RewriteEngine On\nRewriteRule ^wiki(/.*)?$ ${folder}/index.php [L]\n`,

  async install({ root, data, origin, folder, php }) {
    const home = '/usr/share/mediawiki';
    const settings = join(data, 'LocalSettings.php');
    await php(
      `${home}/maintenance/install.php`,
      ...['--dbtype=sqlite', `--dbpath=${data}`, `--confpath=${data}`, '--skins=Vector'],
      ...[`--server=${origin}`, `--scriptpath=${folder}`, '--pass=not-a-secret-at-all'],
      ...['Wiki', 'Admin'],
    );
    const additions = `$wgArticlePath = '${folder}/wiki/$1';
      $wgCacheDirectory = '${data}/cache';
      $wgPingback = $wgEnableEmail = $wgUseInstantCommons = false;
      $wgJobRunRate = 0;`;
    writeFileSync(settings, additions, { flag: 'a' });
    for (const name of ['index.php', 'load.php']) {
      const entry = `<?php define('MW_CONFIG_FILE', '${settings}'); require '${home}/${name}';`;
      writeFileSync(join(root, name), entry);
    }
    for (const name of ['resources', 'skins']) symlinkSync(join(home, name), join(root, name));
    const files = PAGES.map((title) => join(data, `${title}.txt`));
    for (const [index, file] of files.entries()) writeFileSync(file, bodyOf(PAGES[index]));
    await php(`${home}/maintenance/importTextFiles.php`, `--conf=${settings}`, ...files);
  },
};

async function startMariaDb(data) {
  const socket = join(data, 'mariadb.sock');
  const options = ['--no-defaults', `--datadir=${data}/mariadb`, `--user=${userInfo().username}`];
  mkdirSync(join(data, 'mariadb/wordpress'), { recursive: true });
  const server = start('/usr/sbin/mariadbd', [
    ...options,
    ...['--skip-networking', '--skip-grant-tables', `--socket=${socket}`],
    ...['--innodb-log-file-size=8M', '--innodb-flush-log-at-trx-commit=0'],
  ]);
  await server.printed(/ready for connections/);
  return socket;
}

const wordpress = {
  urls: ['/*/'],
  search: '/?s=*',
  nameOf: (title) => title.toLowerCase().replaceAll(' ', '-'),
  htaccess: (folder) => `${FRONT_CONTROLLER}\nRewriteRule . ${folder}/index.php [L]\n`,

  async install({ root, data, origin, folder, php }) {
    await run('cp', ['-rL', '/usr/share/wordpress/.', root]);
    const constants = {
      DB_NAME: 'wordpress',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_HOST: `localhost:${await startMariaDb(data)}`,
      DB_CHARSET: 'utf8mb4',
      WP_HOME: origin + folder,
      WP_SITEURL: origin + folder,
      WP_DEFAULT_THEME: 'twentytwentyone',
      DISABLE_WP_CRON: true,
      AUTOMATIC_UPDATER_DISABLED: true,
      WP_HTTP_BLOCK_EXTERNAL: true,
    };
    const definitions = Object.entries(constants).map(
      ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
    );
    writeFileSync(
      join(root, 'wp-config.php'),
      `<?php ${definitions.join('\n')} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`,
    );
    const posts = PAGES.map((title) => ({
      post_title: title,
      post_name: encodeURIComponent(wordpress.nameOf(title)).toLowerCase(),
      post_content: bodyOf(title),
      post_status: 'publish',
    }));
    writeFileSync(
      join(data, 'install.php'),
      `<?php define('WP_INSTALLING', true);
      function wp_new_blog_notification() {}
      require '${root}/wp-load.php';
      require ABSPATH . 'wp-admin/includes/upgrade.php';
      add_filter('pre_http_request', fn () => new WP_Error());
      wp_install('Blog', 'admin', 'admin@example.com', true);
      $wp_rewrite->set_permalink_structure('/%postname%/');
      delete_option('rewrite_rules');
      foreach (json_decode($argv[1], true) as $post) wp_insert_post($post);`,
    );
    await php(join(data, 'install.php'), JSON.stringify(posts));
  },
};

const dokuwiki = {
  urls: ['/doku.php?id=*', '/*'],
  search: '/doku.php?do=search&q=*',
  nameOf: (title) => title.toLowerCase().replaceAll(' ', '_'),
  htaccess: () => `${FRONT_CONTROLLER}\nRewriteRule (.*) doku.php?id=$1 [QSA,L,B]\n`,

  async install({ root, data, folder, php }) {
    await run('cp', ['-rL', '/usr/share/dokuwiki/.', root]);
    await run('cp', ['-r', '/etc/dokuwiki', join(root, 'conf')]);
    // Debian's own file would point to the configuration in /etc.
    writeFileSync(join(root, 'inc/preload.php'), `<?php define('DOKU_CONF', '${root}/conf/');`);
    const folders = 'attic cache index locks log media media_attic media_meta meta pages tmp';
    for (const name of folders.split(' ')) mkdirSync(join(data, name));
    writeFileSync(
      join(root, 'conf/local.php'),
      `<?php $conf = ['title' => 'Wiki', 'savedir' => '${data}', 'basedir' => '${folder}/',
        'userewrite' => 1, 'useacl' => 0, 'updatecheck' => 0, 'dnslookups' => 0] + $conf;`,
    );
    writeFileSync(
      join(data, 'install.php'),
      `<?php define('DOKU_INC', '${root}/');
      require DOKU_INC . 'inc/init.php';
      foreach (json_decode($argv[1]) as [$title, $body]) {
        saveWikiText(cleanID($title), "====== $title ======\\n$body", '');
        idx_addPage(cleanID($title));
      }`,
    );
    const pages = [['start', 'Welcome.'], ...PAGES.map((title) => [title, bodyOf(title)])];
    await php(join(data, 'install.php'), JSON.stringify(pages));
  },
};

const staticFiles = {
  urls: ['/*.html', '/*/'],
  search: '/?q=*',
  nameOf: (title) => title,
  htaccess: () => 'DirectoryIndex index.html\n',

  install({ root }) {
    writeFileSync(join(root, 'index.html'), '<title>Home</title>');
    for (const title of PAGES) {
      const page = `<meta charset="utf-8"><title>${title}</title>${bodyOf(title)}`;
      mkdirSync(join(root, title));
      for (const file of [`${title}.html`, `${title}/index.html`]) {
        writeFileSync(join(root, file), page);
      }
    }
  },
};

export const APPLICATIONS = {
  'Static files': staticFiles,
  MediaWiki: mediawiki,
  WordPress: wordpress,
  DokuWiki: dokuwiki,
};
