import { memo } from 'react';
import styles from './LongText.module.css';
import { inPieces } from './pieces';

const PIECE_LENGTH = 10_000;

/** Text of any length. All of it can be found and copied, but only what is near the view is laid out. */
export const LongText = memo(function LongText({ text }: { text: string }) {
  if (text.length <= PIECE_LENGTH) return text;
  return (
    <span className={styles.text}>
      {inPieces(text, PIECE_LENGTH).map((piece, index) => (
        <span key={index}>{piece}</span>
      ))}
    </span>
  );
});
