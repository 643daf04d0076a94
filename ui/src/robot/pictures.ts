// The camera's pictures. They come several times a second, so they are drawn outside React.

import { createLatestSender } from '@/api/latest';

let receiver: ((jpeg: string | null) => void) | null = null;

export function receivePicture(jpeg: string | null) {
  receiver?.(jpeg);
}

/** Draws until the returned function is called, skipping pictures that come faster than they decode. */
export function drawPictures(canvas: HTMLCanvasElement, setHasPicture: (hasPicture: boolean) => void) {
  const latest = createLatestSender(async (jpeg: string | null) => {
    if (jpeg === null) {
      setHasPicture(false);
      return;
    }
    // After a damaged picture, the one before it stays.
    const picture = await decode(jpeg).catch(() => null);
    if (!picture) return;
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    picture.close();
    setHasPicture(true);
  });
  receiver = (jpeg) => void latest.offer(jpeg);
  return () => {
    receiver = null;
    latest.drop();
  };
}

async function decode(base64: string) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return createImageBitmap(new Blob([bytes], { type: 'image/jpeg' }));
}
