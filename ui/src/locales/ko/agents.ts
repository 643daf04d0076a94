import type { Korean } from '../shape';

export const agents: Korean<'agents'> = {
  open: '미리 만든 에이전트…',
  title: '미리 만든 에이전트로 프로필 만들기',
  description: '에이전트는 tiny-agents 형식으로 묶은 지시문과 도구예요. 무엇을 하는지 먼저 보여 드려요.',
  examples: '예시',
  example: {
    browser: 'Playwright로 웹을 읽어요',
    painter: 'FLUX.1 schnell로 그림을 만들어요',
  },
  hub: 'Hugging Face에서',
  filter: '에이전트 찾기',
  noMatch: '그런 이름의 에이전트가 없어요. 다른 단어로 찾아보세요.',
  hubEmpty: 'Hugging Face에 에이전트가 없어요. 예시나 직접 만든 에이전트를 써 보세요.',
  path: '이 컴퓨터에서',
  pathHint: '에이전트 폴더나 agent.json 파일의 경로예요.',
  browse: '폴더 고르기…',
  look: '살펴보기',

  review: {
    title: '“{{name}}” 에이전트로 프로필을 만들까요?',
    origin: {
      bundled: '앱에 들어 있는 예시예요.',
      hub: '다른 사람이 Hugging Face에 올린 것이니 꼼꼼히 읽어 보세요.',
      local: '이 컴퓨터의 파일에서 가져왔어요.',
    },
    servers: '도구를 가져오는 곳',
    noServers: '도구가 없어서 아무것도 실행하거나 연결하지 않아요.',
    prompt: '지시문',
    noPrompt: '지시문이 따로 없어서 일반 지시문을 써요.',
    inputs: '입력해야 하는 값',
    goesTo: '받는 곳',
    goesNowhere: '어느 서버에도 전달되지 않아요.',
    blankUses: '비워 두면 환경 변수 {{variable}}에서 가져와요.',
    model: '모델',
    useModel: '모델 바꾸기: {{name}}',
    firstModel: '서버의 기본 모델',
    useModelHint: '모든 프로필에 적용돼요. 대화가 전송되는 곳: {{endpoint}}',
    submit: '네, 프로필을 만들게요',
    working: '도구에 연결하고 있어요. 프로그램을 처음 실행할 때는 시간이 걸릴 수 있어요.',
  },
  done: {
    title: '“{{profile}}” 프로필이 준비됐어요',
    description_zero: '아직 도구가 없어요.',
    description_other: '도구 {{count, number}}개가 체크되어 있어요.',
    leftOut: '일부 도구는 빠졌어요:',
  },
};
