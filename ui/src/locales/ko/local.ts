import type { Korean } from '../shape';

export const local: Korean<'local'> = {
  description:
    '이 컴퓨터에서 실행되는 Python 파일로, external_tools 폴더나 프로필 폴더에 있어요. 허용하기 전에는 실행되지 않아요.',
  none: '아직 직접 만든 도구가 없어요',
  noneHint: 'Python을 조금 안다면 예제에서 시작해 보세요. 대화 앱용으로 만든 파일도 쓸 수 있어요.',
  state: {
    new: '아직 허용 안 됨',
    changed: '바뀜, 허락 필요',
    ready: '허용됨',
    unreadable: '읽을 수 없음',
  },
  next: {
    new: '아직 실행된 적이 없어요. 검토하면 Reachy가 쓸 수 있어요.',
    changed: '허용한 뒤에 파일이 바뀌었어요. 다시 검토할 때까지 도구가 꺼져 있어요.',
  },
  shared: '모든 프로필에서 쓸 수 있어요.',
  onlyIn: '“{{profile}}” 프로필에서만 쓸 수 있어요.',
  openFolder: '폴더 열기',
  tick: {
    title_other: '“{{profile}}” 프로필에 체크되지 않은 도구가 있어요',
    action_other: '체크하기',
  },
  create: {
    action: '새 로컬 도구',
    description: '바로 작동하는 작은 Python 예제를 만들어요. 아무 텍스트 편집기로나 고칠 수 있어요.',
    name: '이름',
    nameHint: '“roll dice”처럼 영문자와 숫자, 띄어쓰기만 쓰세요.',
    submit: '만들기',
    done: '{{file}} 파일을 만들었어요',
  },
  review: {
    action: '검토',
    title: '{{name}} 실행을 허용할까요?',
    description: '파일 전체 내용이에요. 파일이 바뀌면 다시 물어볼게요.',
    warning: '이 컴퓨터에서 내가 할 수 있는 일은 무엇이든 할 수 있어요',
    advice: '파일을 읽고, 보내고, 지울 수도 있어요. 만든 사람을 믿을 때만 허용하세요.',
    allow: '허용하고 실행',
  },
};
