import type { Korean } from '../shape';

export const senses: Korean<'senses'> = {
  look: 'Reachy의 눈으로 보기',
  picture: 'Reachy가 보는 모습',
  connecting: 'Reachy의 카메라에 연결하는 중…',
  waiting: '첫 화면을 기다리는 중…',
  stillWorks: '움직임과 글 입력은 그대로 돼요.',
  standingIn: 'Reachy 대신 이 컴퓨터의 마이크와 스피커를 쓰고 있어요.',
  face: '얼굴이 보여요',
  noFace: '얼굴이 안 보여요',
};
