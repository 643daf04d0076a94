import type { Korean } from '../shape';

export const memory: Korean<'memory'> = {
  title: 'Reachy가 기억하는 것',
  description: '모든 프로필이 이 기억을 함께 쓰고, 메시지를 보낼 때마다 모델에게 알려 줘요.',
  add: '추가',
  newFact: '기억할 내용',
  placeholder: '예: 나비라는 고양이를 키워요',
  none: '아직 기억한 것이 없어요',
  noneHint: '위에서 추가하거나 Reachy에게 “Remember that I like jazz”라고 말해 보세요. 내장 모델은 영어만 알아들어요.',
  count_other: '기억 {{count, number}}개',
  fact: '기억',
  edit: '“{{text}}” 수정',
  save: '저장',
  edited: '기억을 고쳤어요',
  erase: '“{{text}}” 지우기',
  eraseAll: '모두 지우기',
  erased_other: '기억 {{count, number}}개를 지웠어요',
};
