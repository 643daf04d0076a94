import type { Korean } from '../shape';

export const common: Korean<'common'> = {
  appName: 'Reachy Panel',
  builtIn: '내장',
  cancel: '취소',
  close: '닫기',
  detail: '기술 정보',
  loading: '불러오는 중…',
  megabytes: '{{amount, number}} MB',
  milliseconds: '{{amount, number}} ms',
  notNow: '나중에',
  notifications: '알림',
  openSettings: '설정 열기',
  pageTitle: '{{screen}} – Reachy Panel',
  reachUndo: 'Alt+T를 누르면 키보드가 여기로 와요.',
  remarks_other: '알아 둘 점 {{count, number}}개',
  retry: '다시 시도',
  seconds: '{{amount, number(minimumFractionDigits: 1; maximumFractionDigits: 1)}}초',
  skip: '화면으로 건너뛰기',
  tools_other: '도구 {{count, number}}개',
  undo: '되돌리기',
  goTalk: 'Reachy와 대화하기',
  back: '뒤로',
  openRobot: '로봇 화면 열기',
  openMemory: '기억 열기',
  openSpaces: 'Space 화면 열기',
};

export const link: Korean<'link'> = {
  disconnected: {
    message: 'Reachy Panel과 연결이 끊겼어요.',
    advice: '터미널에서 아직 실행 중인지 확인하세요. 이 페이지는 저절로 다시 연결돼요.',
  },
  unauthorized: {
    message: '이 페이지에는 새 링크가 필요해요.',
    advice: '“reachy-panel serve” 명령이 터미널에 보여 준 링크를 여세요. 링크는 시작할 때마다 바뀌어요.',
  },
  nothingToUpload: {
    message: '프로필이 들어 있지 않아요.',
    advice: '.reachy 파일이나, instructions.txt 또는 profile.md 파일이 든 폴더를 고르세요.',
  },
  uploadTooLarge: {
    message: '25 MB가 넘어서 한 번에 가져올 수 없어요.',
    advice: '원하는 프로필의 폴더만 고르세요.',
  },
  uploadUnreadable: {
    message: '읽을 수 없는 파일이 있어요.',
    advice: '파일이 그대로 있고 열 권한이 있는지 확인한 뒤 다시 고르세요.',
  },
  unexpected: {
    message: '예상하지 못한 문제가 생겼어요.',
    advice: '다시 시도하세요. 계속되면 Reachy Panel을 다시 시작하세요.',
  },
};

export const sidebar: Korean<'sidebar'> = {
  label: '사이드바',
  screens: '화면',
  overview: '로봇, 프로필, 모델',
  conversation: '대화',
  profile: '프로필',
  model: '모델',
  noModel: '아직 고르지 않음',
  downloading: '다운로드 중 {{fraction, number(style: percent)}}',
  preparing: '준비 중…',
  notDownloaded: '다운로드 안 됨',
  firstModel: '서버 기본값',
  whileVoice: '음성용 모델',
  stop: '멈춤',
  stopKey: 'Esc',
  reading: '도구 읽는 중 {{fraction, number(style: percent)}}',
};

export const activity: Korean<'activity'> = {
  ready: '준비됨',
  thinking: '생각 중',
  usingTool: '도구 사용 중',
  waiting: '답을 기다리는 중',
  speaking: '말하는 중',
};
