import { Component, type ReactNode } from 'react';
import { Failure } from '@/api/failure';
import { ProblemNote } from '@/kit/ProblemNote';
import styles from './App.module.css';

/** Keeps a fault in one screen from taking the sidebar, and its Stop button, with it. */
export class CrashGuard extends Component<{ children: ReactNode }, { failure: Failure | null }> {
  override state: { failure: Failure | null } = { failure: null };

  static getDerivedStateFromError(thrown: unknown) {
    return { failure: Failure.from(thrown) };
  }

  override render() {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return <ProblemNote className={styles.alone} problem={failure} onRetry={() => this.setState({ failure: null })} />;
  }
}
