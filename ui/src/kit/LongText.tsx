import { memo } from 'react';
import styles from './LongText.module.css';
import { inPieces } from './pieces';
import { useIsPainted } from './useIsPainted';

const PIECE_LENGTH = 10_000;

/** Text of any length. All of it can be found and copied, but only what is near the view is laid out. */
export const LongText = memo(function LongText({ text }: { text: string }) {
  return text.length <= PIECE_LENGTH ? text : <Pieces text={text} />;
});

function Pieces({ text }: { text: string }) {
  // Megabytes take a while just to put in the page, so their start shows first.
  const shown = useIsPainted() ? text : text.slice(0, PIECE_LENGTH);
  return (
    <span className={styles.text}>
      {inPieces(shown, PIECE_LENGTH).map((piece, index) => (
        <span key={index}>{piece}</span>
      ))}
    </span>
  );
}
