import { expect, it } from 'vitest';
import { toolName } from './format';

it.each([
  ['weather__get_forecast', 'Get forecast'],
  ['files__read__all', 'Read all'],
  ['task_complete', 'Task complete'],
  ['get-sum', 'Get sum'],
  ['__private__', 'Private'],
])('%s reads “%s”', (id, name) => {
  expect(toolName(id)).toBe(name);
});
