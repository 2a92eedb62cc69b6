/**
 * The models underrate rare words, and two East Asian charsets both read most bytes as characters.
 * So where a value is short, its other such readings count several times.
 */

import type { Decoder } from '@percent-u/core/for-tools';

/** The classic Hundred Family Surnames and a few later ones, in traditional characters. */
const SURNAMES = `
趙錢孫李周吳鄭王馮陳褚衛蔣沈韓楊朱秦尤許何呂施張孔曹嚴華金魏陶姜戚謝鄒喻柏水竇章雲蘇潘葛奚范
彭郎魯韋昌馬苗鳳花方俞任袁柳酆鮑史唐費廉岑薛雷賀倪湯滕殷羅畢郝鄔安常樂于時傅皮卞齊康伍余元卜
顧孟平黃和穆蕭尹姚邵湛汪祁毛禹狄米貝明臧計伏成戴談宋茅龐熊紀舒屈項祝董梁杜阮藍閔席季麻強賈路
婁危江童顏郭梅盛林刁鍾徐邱駱高夏蔡田樊胡凌霍虞萬支柯昝管盧莫經房裘繆干解應宗丁宣賁鄧郁單杭洪
包諸左石崔吉鈕龔程嵇邢滑裴陸榮翁荀羊於惠甄麴家封芮羿儲靳汲邴糜松井段富巫烏焦巴弓牧隗山谷車侯
宓蓬全郗班仰秋仲伊宮甯仇欒暴甘鈄厲戎祖武符劉景詹束龍葉幸司韶郜黎薊薄印宿白懷蒲邰從鄂索咸籍賴
卓藺屠蒙池喬陰鬱胥能蒼雙聞莘党翟譚貢勞逄姬申扶堵冉宰酈雍郤璩桑桂濮牛壽通邊扈燕冀郟浦尚農溫別
莊晏柴瞿閻充慕連茹習宦艾魚容向古易慎戈廖庾終暨居衡步都耿滿弘匡國文寇廣祿闕東歐殳沃利蔚越夔隆
師鞏厙聶晁勾敖融冷訾辛闞那簡饒空曾毋沙乜養鞠須豐巢關蒯相查后荊紅游竺權逯蓋益桓公涂鐘佘岳覃商
楚鄺鄢`;

const CHINESE = /^(?:gbk|gb18030|big5)$/;
const NAME = /^[\0-\x7F]*([\u4E00-\u9FFF])([\u4E00-\u9FFF]{1,2})[\0-\x7F]*$/;

/** How many times the reading in `rival` counts against the likelier one in `best`. */
export function weightOfRival(bytes: Uint8Array, best: Decoder, rival: Decoder): number {
  const high: number[] = [];
  for (const byte of bytes) if (byte >= 0x80 && high.push(byte) > 6) return 1;
  const isChinese = CHINESE.test(best.name) && CHINESE.test(rival.name);
  // A Chinese name has two or three characters, and parents like to choose rare ones.
  const [, first = '', given = ''] = (isChinese && NAME.exec(rival.decode(bytes) ?? '')) || [];
  if (given.length === 1 && SURNAMES.includes(first)) return 300;
  if (given.length === 2) {
    if (/\p{Private_Use}/u.test(best.decode(bytes) ?? '')) return 1e9;
    return SURNAMES.includes(first) ? 5000 : 50;
  }
  // Shift_JIS has its common characters up to 0xA0, where the others have only their very rarest.
  if (high.length > 4 || high.some((byte) => byte <= 0xa0)) return 1;
  if (high.length <= 2) return 40;
  // A doubled character is no more evidence than one, though the models count it twice.
  return high[0] === high[2] && high[1] === high[3] ? 1000 : 6;
}
