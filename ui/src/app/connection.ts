// Listens to the backend and hands each notice to whatever keeps that state.

import { create } from 'zustand';
import { watch } from '@/api/backend';
import type { Failure } from '@/api/failure';
import { followTopic, refresh } from '@/api/queries';
import { receiveRehearsed } from '@/api/rehearsed';
import type { Notice } from '@/api/types';
import { followEvent } from '@/conversation/following';
import { announceEvent } from '@/conversation/announcements';
import { forgetStreaming, receiveEvent } from '@/conversation/logs';
import { followReplacement } from '@/conversation/replaced';
import { receiveReading, useReading } from '@/model/reading';
import { receivePicture } from '@/robot/pictures';
import { receivePose } from '@/robot/poses';
import { receiveStage } from '@/sources/adding';
import { receiveSignIn } from '@/sources/signingIn';
import { levels } from '@/voice/levels';
import { prefetchFirstPaint } from './firstPaint';

interface State {
  prefetched: boolean;
  lost: Failure | null;
}

export const useConnection = create<State>(() => ({ prefetched: false, lost: null }));

export function connect() {
  // Nothing is fetched before this, so no change can fall between an answer and the stream.
  let hasSubscribed = false;
  watch({
    connected() {
      if (hasSubscribed) catchUp();
      else void prefetchFirstPaint().then(() => useConnection.setState({ prefetched: true }));
      hasSubscribed = true;
      useConnection.setState({ lost: null });
    },
    notice: route,
    lost: (lost) => useConnection.setState({ lost }),
  });
}

function route(notice: Notice) {
  switch (notice.type) {
    case 'event':
      receiveEvent(notice.event);
      followEvent(notice.event);
      announceEvent(notice.event);
      break;
    case 'changed':
      if (notice.topic === 'everything') void followReplacement();
      else followTopic(notice.topic);
      break;
    case 'adding':
      receiveStage(notice.space, notice.stage);
      break;
    case 'signIn':
      receiveSignIn(notice.source, notice.url);
      break;
    case 'rehearsed':
      receiveRehearsed({ done: notice.done, total: notice.total });
      break;
    case 'readingTools':
      receiveReading(notice.done, notice.total);
      break;
    case 'pose':
      receivePose(notice.pose);
      break;
    case 'picture':
      receivePicture(notice.jpeg);
      break;
    case 'levels':
      levels.setState(notice.levels);
      break;
    case 'lagged':
      catchUp();
  }
}

function catchUp() {
  forgetStreaming();
  useReading.setState(null, true);
  levels.setState(levels.getInitialState());
  void refresh();
}
