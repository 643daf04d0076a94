import { expect, it } from 'vitest';
import { lines } from './lines';

it('joins lines and characters that arrive a byte at a time, and skips heartbeats', async () => {
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const byte of new TextEncoder().encode('안녕\n\ntwo\ncut off')) controller.enqueue(Uint8Array.of(byte));
      controller.close();
    },
  });
  const read = [];
  for await (const line of lines(stream)) read.push(line);
  expect(read).toEqual(['안녕', 'two']);
});
