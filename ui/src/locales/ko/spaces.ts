import type { Korean } from '../shape';

export const spaces: Korean<'spaces'> = {
  title: 'Space',
  description:
    'Space는 Hugging Face에 있는 작은 앱이에요. 추가하면 Reachy가 그 도구를 쓸 수 있어요. Space는 이 컴퓨터가 아니라 그곳에서 실행돼요.',
  tabs: {
    label: 'Space 분류',
    discover: '둘러보기',
    installed_zero: '설치됨',
    installed: '설치됨 ({{count}})',
    local: '내 도구',
    advanced: '고급',
  },

  search: '“weather”처럼 영어로 검색하거나 Space 주소 붙여넣기',
  sort: {
    label: '정렬',
    likes: '좋아요순',
    trending: '인기순',
    newest: '최신순',
    updated: '업데이트순',
  },
  featured: 'Reachy 전용',
  community: '커뮤니티',
  results: '“{{words}}” 검색 결과',
  searching: 'Hugging Face에서 찾는 중…',
  loadMore: '더 보기',
  nothingFound: 'Space를 찾지 못했어요',
  nothingFoundHint: '“time”이나 “translate” 같은 쉬운 영어 단어 하나로 찾거나, 아는 Space의 주소를 붙여 넣으세요.',

  by: '만든 이: {{author}}',
  likes_other: '좋아요 {{count, number}}개',
  noDescription: '만든 이가 설명을 적지 않았어요.',
  openOnHub: '열기',
  openOnHubLabel: 'Hugging Face에서 {{title}} 열기',
  state: {
    running: '실행 중',
    starting: '시작하는 중',
    asleep: '자는 중, 추가하면 깨어남',
    paused: '소유자가 일시 정지함',
    broken: '고장',
    unknown: '상태 모름',
  },

  add: '추가',
  addHint: '“{{profile}}” 프로필에 도구를 체크해요',
  inUse: '추가됨',
  addOptions: '{{title}} 추가 방법 더 보기',
  addToProfile: '프로필에 추가',
  installOnly: '설치만 하고 나중에 체크',
  installed: '설치됨',
  stage: {
    checking: 'Hugging Face에서 확인하는 중',
    waking: '깨우는 중, 몇 분 걸릴 수 있어요',
    connecting: '연결 중',
    listing: '도구를 읽는 중',
  },
  added: {
    toProfile: '“{{profile}}” 프로필에 추가했어요',
    only: '설치했지만 아직 어느 프로필에도 체크하지 않았어요',
    more: '외 {{count, number}}개',
    tickIt: '프로필 고르기',
  },

  missing: {
    title_other: '이 프로필에 필요한 Space {{count}}개가 설치되어 있지 않아요',
    add_other: '추가하기',
  },

  none: '아직 설치한 Space가 없어요',
  noneHint: 'Space를 추가해 Reachy에게 날씨 찾기 같은 새 능력을 주세요.',
  discover: 'Space 둘러보기',
  health: {
    untried: '아직 확인 안 함',
    connecting: '연결 중',
    waking: '깨어나는 중',
    ready: '정상',
    failing: '작동 안 함',
  },
  usedBy: '쓰는 프로필',
  unused: '아직 쓰는 프로필이 없어요. 프로필에서 도구를 체크하세요.',
  remove: {
    action: '삭제',
    losing: '{{profiles, list}} 프로필에서 도구가 빠져요.',
    done: '삭제했어요: {{title}}',
    keys: '설정과 키가 지워져요.',
  },
};
