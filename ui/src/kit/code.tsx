import { Fragment } from 'react';
import styles from './code.module.css';

export function CodeBlock({ label, text }: { label: string; text: string }) {
  return (
    <pre className={styles.block} role="region" aria-label={label} tabIndex={0}>
      {text}
    </pre>
  );
}

/** An identifier in full. It wraps, after an underscore where it can, and is never cut. */
export function Identifier({ id }: { id: string }) {
  return (
    <code className={styles.id} translate="no">
      {id.match(/[^_]*_+|[^_]+/g)?.map((piece, index) => (
        <Fragment key={index}>
          {piece}
          <wbr />
        </Fragment>
      ))}
    </code>
  );
}
