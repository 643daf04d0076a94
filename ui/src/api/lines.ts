/** The non-empty lines of a UTF-8 stream, whatever its chunks cut through. */
export async function* lines(stream: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const pieces = decoder.decode(chunk.value, { stream: true }).split('\n');
    pieces[0] = unfinished + (pieces[0] ?? '');
    unfinished = pieces.pop() ?? '';
    yield* pieces.filter((line) => line.trim() !== '');
  }
}
