import type { Korean } from '../shape';

export const talk: Korean<'talk'> = {
  title: '대화',
  conversation: '대화',
  switchProfile: '프로필: {{name}}',
  editProfile: '이 프로필 수정',
  newConversation: '새 대화',
  busyElsewhere: 'Reachy가 다른 대화에서 답하고 있어요.',
  showBusy: '보기',
  latest: '최근 메시지로 가기',

  composer: { label: 'Reachy에게 보낼 메시지', placeholder: 'Reachy에게 말을 걸어 보세요…', send: '보내기' },

  welcome: {
    title: '안녕하세요, Reachy예요!',
    setUp: '세 번만 누르면 날씨를 알려 드릴게요.',
    ready: '아래에 말을 걸고, 오른쪽에서 도구가 일하는 모습을 보세요.',
    steps: '첫걸음',
    done: '완료',
    model: { title: '모델 고르기', hint: '제 생각을 맡는 AI예요.', action: '고르기' },
    download: { title: '내장 모델 받기', hint: '{{size}}. 계정 불필요, 영어 전용' },
    nearby: '다운로드를 건너뛰고, 이미 있는 더 강력한 모델을 써도 돼요:',
    space: { title: '날씨 Space 추가하기', hint: '제가 쓸 수 있는 작은 온라인 앱이에요.', action: '추가' },
    ask: { title: '물어보기', hint: "What's the weather in Paris?", action: '묻기' },
    greet: '인사하기',
  },

  held: {
    download: '내장 모델을 다운로드하면 보낼게요.',
    model: '모델이 준비되면 보낼게요.',
    space: 'Space가 추가되면 보낼게요.',
    spaceFailed: 'Space를 추가하지 못해서 아직 기다리고 있어요.',
    sendNow: '지금 보내기',
  },

  turn: {
    you: '나',
    reachy: 'Reachy',
    greeting: 'Reachy의 인사',
    profile: '이제 “{{profile}}” 프로필이에요',
    thinking: '생각 중…',
    waiting: 'Reachy가 “도구 호출”에서 답을 기다리고 있어요.',
    goToQuestion: '질문으로 가기',
    stopped: '멈춤',
    interrupted: '답을 마치기 전에 Reachy Panel이 닫혔어요.',
    silent: 'Reachy가 아무 말도 하지 않았어요.',
    why: '왜?',
    whyHint: 'Reachy가 받은 도구와 고른 도구 보기',
    askAgain: '다시 묻기',
    reading: '새 도구를 익히는 중: {{total, number}}개 중 {{done, number}}개',
    tick: '“{{tool}}” 체크하고 다시 묻기',
  },

  announce: {
    call: '{{tool}}: {{state}}',
    approval: 'Reachy가 {{tool}} 도구를 써도 될까요? 대화 화면의 “도구 호출”에서 답하세요.',
    question: '도구가 묻는 것이 있어요. 대화 화면의 “도구 호출”에서 답하세요.',
    reply: 'Reachy: {{text}}',
    longReply: 'Reachy: {{text}}… 나머지는 대화 화면에 있어요.',
    stopped: 'Reachy가 멈췄어요.',
  },

  history: {
    title: '지난 대화',
    none: '아직 대화가 없어요',
    noneHint: 'Reachy에게 말을 걸면 나중에 여기에서 찾을 수 있어요.',
    search: '첫 메시지로 검색',
    noMatch: '맞는 대화가 없어요',
    noMatchHint: '단어를 줄이거나 바꿔 보세요.',
    about: '{{when}} · {{profile}}',
    save: '계속 보관',
    delete: '삭제',
    deleted: '대화를 삭제했어요',
    expiry_other: '북마크하지 않은 대화는 {{count}}일 뒤에 지워져요.',
  },
};
