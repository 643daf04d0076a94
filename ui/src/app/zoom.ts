import { setZoom } from '@/api/shell';
import { attempt } from '@/kit/toasts';

const REMEMBERED = 'zoom';
const FACTORS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

const current = () => Number(localStorage.getItem(REMEMBERED) ?? 1);

export function zoomTo(factor: number) {
  localStorage.setItem(REMEMBERED, String(factor));
  void attempt(setZoom(factor));
}

export function zoomBy(steps: number) {
  zoomTo(FACTORS[FACTORS.indexOf(current()) + steps] ?? current());
}

export function restoreZoom() {
  if (current() !== 1) zoomTo(current());
}
