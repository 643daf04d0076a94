import type { Korean } from '../shape';

export const settings: Korean<'settings'> = {
  title: '설정',
  description: '바꾼 내용은 저절로 저장되고 다음 메시지부터 적용돼요.',
  tabs: { label: '설정 항목', general: '일반', voice: '음성과 소리', memory: '기억' },

  model: {
    title: '모델',
    description: 'Reachy 대신 생각하는 AI예요. 어디에서 실행할지 고르세요.',
    provider: '모델을 실행할 곳',
    online: '온라인, 키 필요',
    local: '이 컴퓨터에서',
    custom: '주소 직접 입력',
    address: '주소',
    addressHint: '서비스의 주소예요. 보통 /v1로 끝나요.',
    addressNeeded: '주소를 입력하고 Enter를 누르면 이 서비스를 써요. 보통 /v1로 끝나요.',
    addressPlaceholder: 'http://127.0.0.1:8080/v1',
    name: '모델 이름',
    first: '서버의 첫 번째 모델',
    search: '검색하거나 이름 입력',
    useTyped: '“{{name}}” 사용',
    listing: '모델 목록을 가져오는 중…',
    noneListed: '서버에 모델이 없어요. 서버에서 모델을 불러오거나 위에 이름을 입력하세요.',
    withoutTools: '도구 사용 불가',
    tokens: '{{count, number(notation: compact)}} 토큰',
    advanced: '고급',
    context: '컨텍스트 크기',
    contextHint: '모델이 한 번에 읽을 수 있는 토큰 수예요. 긴 대화가 실패하지 않는다면 비워 두세요.',
  },

  key: {
    label: '키',
    optional: '키 (서버가 요구할 때만)',
    paste: '키를 붙여 넣으세요',
    replace: '바꾸려면 다른 키를 붙여 넣으세요',
    save: '키 저장',
    forget: '키 지우기',
    get: '{{title}}에서 키 받기',
    place: {
      nowhere: '아직 키가 없어요. 키는 앱이 쓰는 비밀번호이고, 이 서비스에만 보내요.',
      keyring: '키가 이 컴퓨터의 키 보관함에 있어요.',
      thisRun: '이 컴퓨터에는 키 보관함이 없어서 Reachy Panel을 닫을 때까지만 키를 기억해요.',
      environment: '환경 변수 {{variable}}에 있는 키를 쓰고 있어요.',
      hubLogin: '이 컴퓨터의 Hugging Face 로그인을 쓰고 있어요.',
    },
  },

  test: {
    action: '연결 테스트',
    good: '잘 작동해요',
    goodHint: '모델이 {{time}} 만에 답했고, 요청한 도구도 썼어요.',
    noTool: '답은 하지만 도구를 쓰지 않았어요',
    noToolHint: '대화는 할 수 있지만 Reachy의 도구를 무시할 수 있어요. 그러면 더 큰 모델을 고르세요.',
  },

  personal: { title: '나와 이 컴퓨터' },
  town: {
    label: '사는 도시',
    hint: '모델에게 알려 주면 날씨를 물을 때 장소를 말하지 않아도 돼요. 비워 둬도 괜찮아요.',
    placeholder: '예: Seoul',
  },
  language: {
    label: '언어 (Language)',
    system: '자동 ({{name}})',
    hint: '한국어와 프랑스어는 AI 모델이 번역해서 어색한 표현이 있을 수 있어요. 내장 모델과 이 컴퓨터의 음성은 영어만 알아들어요.',
  },
  theme: { label: '화면 모드', system: '자동', light: '밝게', dark: '어둡게' },
  history: {
    label: '대화 보관',
    hint: '더 오래된 대화는 북마크한 것만 빼고 이 컴퓨터에서 지워져요.',
    days_other: '{{count}}일 동안',
    forever: '계속',
  },

  about: {
    version: 'Reachy Panel {{version}}',
    folder: '프로필과 Space, 대화는 이 폴더에 있어요:',
    fromEnvironment: '사용 중인 프로필은 시작할 때 REACHY_MINI_CUSTOM_PROFILE 값으로 정해졌어요.',
  },
};
