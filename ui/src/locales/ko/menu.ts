import type { Korean } from '../shape';

export const menu: Korean<'menu'> = {
  file: '파일',
  importProfile: '프로필 가져오기…',
  quit: 'Reachy Panel 종료',
  hide: 'Reachy Panel 가리기',
  edit: '편집',
  redo: '다시 실행',
  cut: '잘라내기',
  copy: '복사',
  paste: '붙여넣기',
  selectAll: '모두 선택',
  view: '보기',
  zoomIn: '확대',
  zoomOut: '축소',
  actualSize: '실제 크기',
  minimize: '최소화',
  help: '도움말',
  checkUp: '내 설정 점검',
  privacy: '개인정보와 백업',
};
