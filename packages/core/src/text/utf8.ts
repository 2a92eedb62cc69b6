export function encodeByte(byte: number): string {
  return `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
}

/** Every character of well-formed text as `%HH`, ASCII too. */
export function encodeText(text: string): string {
  return text.replace(/./gsu, (character) =>
    character < '\x80' ? encodeByte(character.charCodeAt(0)) : encodeURIComponent(character),
  );
}
