import { Hint, Row } from './layout';
import { Spinner } from './Spinner';

/** One line about work that takes a while. */
export function Working({ label }: { label: string }) {
  return (
    <Row role="status">
      <Spinner />
      <Hint>{label}</Hint>
    </Row>
  );
}
