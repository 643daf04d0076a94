import { Button } from './Button';
import type { Way } from './ways';

export function WayButtons({ ways }: { ways: Way[] }) {
  return ways.map(({ label, go }) => (
    <Button key={label} small onClick={go}>
      {label}
    </Button>
  ));
}
