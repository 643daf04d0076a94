// The only door to the backend. Nothing outside this folder knows which host it runs in.

import { isTauri } from '@tauri-apps/api/core';
import { browserTransport } from './browser';
import { desktopTransport } from './desktop';
import { Failure } from './failure';
import type { Watcher } from './transport';
import type { Request, Response } from './types';

export type Method = Request['method'];
export type Params<M extends Method> = Extract<Request, { method: M }> extends { params: infer P } ? P : undefined;
export type Result<M extends Method> = Extract<Response, { method: M }>['result'];
export type Args<M extends Method> = Params<M> extends undefined ? [] : [params: Params<M>];

export const isDesktop = isTauri();
const transport = isDesktop ? desktopTransport() : browserTransport();

/** Rejects with a `Failure`. */
export async function call<M extends Method>(method: M, ...[params]: Args<M>): Promise<Result<M>> {
  try {
    const request = params === undefined ? { method } : { method, params };
    const response = await transport.send(request as Request);
    return response.result as Result<M>;
  } catch (thrown) {
    throw Failure.from(thrown);
  }
}

export function watch(watcher: Watcher) {
  transport.watch(watcher).catch((thrown: unknown) => watcher.lost(Failure.from(thrown)));
}

export const { pickFile, pickFolder, watchDrops } = transport;

export function beforeClose(finish: () => Promise<unknown>) {
  transport.beforeClose(finish);
}
