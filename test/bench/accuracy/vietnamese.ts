const TONE = /[\u0300\u0301\u0303\u0309\u0323]/;
const COMPOSED_IN_WINDOWS_1258 = /[àáèéíóùú]/i;

/** Vietnamese as windows-1258 holds it: a letter such as `ế` is `ê` and then a combining tone mark. */
export function withToneMarks(text: string, keepsComposed = false): string {
  return text.replace(/[^ -~]/g, (letter) => {
    if (keepsComposed && COMPOSED_IN_WINDOWS_1258.test(letter)) return letter;
    const parts = letter.normalize('NFD');
    return parts.replace(TONE, '').normalize('NFC') + (TONE.exec(parts)?.[0] ?? '');
  });
}
