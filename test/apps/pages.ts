/** The pages that each application is filled with, and the old links to them. */

import iconv from 'iconv-lite';

/** By the charset of their old links: titles that have a page, and titles that have none. */
const TITLES = {
  shift_jis: [
    ['会社概要', '東京タワーの夜景', 'お問い合わせ', '天気予報'],
    ['東京', '採用情報'],
  ],
  'euc-jp': [['はじめに', '更新履歴'], ['よくある質問']],
  gbk: [['联系我们', '产品中心', '图片'], ['新闻动态']],
  big5: [['關於我們', '最新消息'], ['網站地圖']],
  'euc-kr': [['서울', '공지사항'], ['자유게시판']],
  'windows-1251': [
    ['Москва', 'Новости', 'Погода на неделю'],
    ['Погода', 'Контакты'],
  ],
  'windows-1252': [['Café', 'Über uns', 'Año nuevo'], ['Bücher']],
  'windows-1250': [['Příliš žluťoučký'], ['Łódź']],
  'windows-1253': [['Αθήνα'], ['Ελλάδα']],
  'windows-1255': [['ירושלים'], []],
  'windows-1256': [['القاهرة'], []],
};

export const PAGES = Object.values(TITLES).flatMap(([present]) => present);

/** The text of a page. Each has its own, as on a real site. */
export const bodyOf = (title) => `${title}. This is article ${PAGES.indexOf(title)} of the site.`;

const escapeBytes = (bytes) => escape(bytes.toString('latin1'));

/** The ways in which old links spell a text. */
const SPELLINGS = {
  escape: (text) => escape(text),
  charset: (text, charset) => escapeBytes(iconv.encode(text, charset)),
  misread: (text) => encodeURIComponent(Buffer.from(text).toString('latin1')),
  twice: (text) => encodeURIComponent(encodeURIComponent(text)),
};

/**
 * Each old link as `{ from, to, title, exists, spelling }`. A title has one in `escape()`, one in its
 * charset, and one that is garbled. `app` is an entry of `APPLICATIONS`.
 */
export function oldLinksTo(app, folder = '') {
  const titles = Object.entries(TITLES).flatMap(([charset, lists]) =>
    lists.flat().map((title) => ({ title, charset })),
  );
  const links = titles.flatMap(({ title, charset }, index) => {
    const name = app.nameOf(title);
    const urlOf = (text) => folder + app.urls[index % app.urls.length].replace('*', text);
    return ['escape', 'charset', index % 3 === 0 ? 'twice' : 'misread'].map((spelling) => ({
      from: urlOf(SPELLINGS[spelling](name, charset)),
      to: urlOf(encodeURIComponent(name)),
      title,
      exists: PAGES.includes(title),
      spelling,
    }));
  });
  return [...new Map(links.map((link) => [link.from, link])).values()];
}
