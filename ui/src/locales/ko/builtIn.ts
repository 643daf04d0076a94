import type { Korean } from '../shape';

export const builtIn: Korean<'builtIn'> = {
  name: '내장 모델',
  card: '계정도 키도 필요 없음',
  progress: '내장 모델 다운로드',
  state: {
    absent: '아직 다운로드하지 않음 ({{size}})',
    fetching: '다운로드 중: {{here}} / {{size}}',
    checking: '파일 확인 중…',
    preparing: '도구를 익히는 중…',
    paused: '일시 정지: {{here}} / {{size}}',
    stopped: '멈춤: {{here}} / {{size}}',
    ready: '준비됐어요. 인터넷 없이도 돼요',
    removing: '되돌리지 않으면 잠시 뒤 파일이 삭제돼요.',
  },
  action: {
    download: '다운로드',
    pause: '일시 정지',
    resume: '이어 받기',
    retry: '다시 시도',
    repair: '확인 및 복구',
    remove: '삭제',
    open: '폴더 열기',
  },
  checked: '확인했어요. 모든 파일이 정상이에요.',
  size: '크기',
  source: '바탕 모델',
  licence: '{{licence}} 라이선스',
  folder: '폴더',
  folderHint: '인터넷이 없는 컴퓨터에서 쓰려면, 그 컴퓨터의 설정에 나오는 위치로 이 폴더를 복사하세요.',
  unused: '내장 모델 파일',
  remove: {
    done: '내장 모델을 삭제해 {{size}}만큼 비웠어요',
  },

  good: {
    title: '잘하는 일',
    list: [
      '짧은 영어 요청에서 도구를 고르고 값 채우기',
      '“and in Rome?”처럼 이어지는 질문',
      '사생활 보호: 인터넷 없이 이 컴퓨터에서 실행',
    ],
  },
  poor: {
    title: '못하는 일',
    list: ['자유로운 대화', '캐릭터나 프로필의 지시문 따르기', '한국어 등 영어가 아닌 언어', '사진 보기'],
  },
  limit: {
    talk: '내장 모델은 영어로 부탁하면 도구를 쓰지만, 자유로운 대화는 못 해요.',
    profile: '내장 모델은 이 지시문과 인사말, 언어 설정을 따르지 않아요.',
    stronger: '더 강력한 모델 쓰기',
  },
  nearby: {
    title: '더 강력한 모델이 필요하세요?',
    label: '더 강력한 모델',
    looking: '이 컴퓨터에서 찾는 중…',
    none: '이 컴퓨터에서 실행 중인 모델이 없어요. Ollama, LM Studio, llama.cpp 중 하나를 실행하거나 위에서 서비스를 고르세요.',
    again: '다시 찾기',
    local: '{{name}}, 이 컴퓨터에서 실행',
    online: '로그인되어 있어요. 온라인 서비스이고 유료 크레딧이 필요할 수 있어요.',
    use: '사용',
    useLabel: '{{title}} 사용',
  },
};

export const scores: Korean<'scores'> = {
  title: 'Reachy가 고른 과정',
  request: '“{{request}}”',
  noTool: '도구 없음',
  unticked: '체크 안 됨',
  chance: '{{chance, number(style: percent)}}',
};
