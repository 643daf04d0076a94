export const featured = {
  'pollen-robotics/reachy-mini-weather-tool': {
    title: '날씨',
    description: '어느 곳이든 오늘의 날씨를 알려 줘요. 기온과 비 올 확률이 나와요.',
  },
  'pollen-robotics/reachy-mini-search-tool': {
    title: '웹 검색',
    description: '뉴스와 행사 등 자주 바뀌는 정보를 웹에서 찾아요.',
  },
  'pollen-robotics/reachy-mini-time-tool': {
    title: '시간',
    description: '이곳이나 다른 시간대의 날짜와 시각을 알려 줘요.',
  },
};
