import { Fragment } from 'react';
import styles from './code.module.css';
import { LongText } from './LongText';

export function CodeBlock({ label, text }: { label: string; text: string }) {
  return (
    <pre className={styles.block} role="region" aria-label={label} tabIndex={0}>
      <LongText text={text} />
    </pre>
  );
}

/** A name that may wrap after an underscore, where a browser would only cut it mid-word. */
export function Wrappable({ name }: { name: string }) {
  return name.match(/[^_]*_+|[^_]+/g)?.map((piece, index) => (
    <Fragment key={index}>
      {piece}
      <wbr />
    </Fragment>
  ));
}

/** An identifier in full. It is never cut, and wraps between its source and its tool first. */
export function Identifier({ id }: { id: string }) {
  return (
    <code className={styles.id} translate="no">
      {id.match(/.*?__|.+/gs)?.map((part, index) => (
        <span key={index}>
          <Wrappable name={part} />
        </span>
      ))}
    </code>
  );
}

/** For what a person is asked to agree to: no part of it is scrolled out of sight. */
export function WholeText({ text }: { text: string }) {
  return (
    <pre className={styles.whole} translate="no">
      {text}
    </pre>
  );
}

/** The same for a program, with the line numbers that its errors mention. */
export function WholeProgram({ code }: { code: string }) {
  return (
    <pre className={styles.program} translate="no">
      {code
        .trimEnd()
        .split(/\r\n?|\n/)
        .map((line, index) => (
          <span key={index}>{`${line}\n`}</span>
        ))}
    </pre>
  );
}
