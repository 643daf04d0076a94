export const names = {
  // Built-in tools
  move_head: '고개 돌리기',
  sweep_look: '둘러보기',
  dance: '춤추기',
  stop_dance: '춤 멈추기',
  play_emotion: '감정 표현',
  stop_emotion: '감정 표현 멈추기',
  head_tracking: '얼굴 따라가기',
  idle_do_nothing: '가만히 있기',
  go_to_sleep: '잠자기',
  camera: '카메라',
  remember: '기억하기',
  forget: '잊기',
  task_status: '작업 상태',
  task_cancel: '작업 취소',
  weather_and_events: '날씨와 행사',

  // The tools of the featured Spaces
  get_weather: '날씨 보기',
  search_web: '웹 검색',
  get_time: '시간 보기',

  // What those tools are asked with
  direction: '방향',
  move: '동작',
  repeat: '반복',
  emotion: '감정',
  enabled: '켜짐',
  reason: '이유',
  question: '질문',
  fact: '기억할 내용',
  query: '검색어',
  town: '도시',
  location: '장소',
  max_results: '최대 결과 수',
  timezone: '시간대',
  compare_timezone: '비교할 시간대',

  // What a forecast holds
  conditions: '날씨',
  temperature: '기온',
  high: '최고',
  low: '최저',
  rain_chance: '비 올 확률',
};
