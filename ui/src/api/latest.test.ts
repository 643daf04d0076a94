import { expect, it } from 'vitest';
import { createLatestSender } from './latest';

function recorder() {
  const sent: number[] = [];
  return { sent, sender: createLatestSender((value: number) => Promise.resolve(sent.push(value))) };
}

it('skips the values that were overtaken while one was in flight', async () => {
  const { sent, sender } = recorder();
  await Promise.all([1, 2, 3].map((value) => sender.offer(value)));
  expect(sent).toEqual([1, 3]);
});

it('never sends a value that was dropped', async () => {
  const { sent, sender } = recorder();
  const offers = [sender.offer(1), sender.offer(2)];
  sender.drop();
  await Promise.all(offers);
  expect(sent).toEqual([1]);
});
