import { useArrival } from '@/profile/arrivals';
import { ImportChooser } from './ImportChooser';
import { ImportResult } from './ImportResult';
import { ImportReview } from './ImportReview';

export function ImportDialogs() {
  const step = useArrival((state) => state.step);
  switch (step?.type) {
    case undefined:
      return null;
    case 'choosing':
      return <ImportChooser isReading={step.isReading} failure={step.failure} />;
    case 'previewing':
      return <ImportReview key={step.preview.ticket} preview={step.preview} isFirstOfSeveral={step.isFirstOfSeveral} />;
    case 'imported':
      return <ImportResult imported={step.imported} />;
  }
}
