/** Cuts a text into pieces of at most `most` characters: after a line if it can, else after a word. */
export function inPieces(text: string, most: number): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > most) {
    const room = text.slice(start, start + most);
    const endsInHalfACharacter = /[\ud800-\udbff]/.test(room.slice(-1));
    const length = room.lastIndexOf('\n') + 1 || room.lastIndexOf(' ') + 1 || most - Number(endsInHalfACharacter);
    pieces.push(room.slice(0, length));
    start += length;
  }
  return [...pieces, text.slice(start)];
}
