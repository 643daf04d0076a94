export const phrases = {
  // Names of things, in lists and as the subjects of problems
  'Another service': '다른 서비스',
  'This computer': '이 컴퓨터',
  'Combined tools': '묶음 도구',
  'The built-in model': '내장 모델',
  'The voice on this computer': '이 컴퓨터의 음성',
  'A speech model': '음성 모델',
  'The import': '가져올 항목',
  'The pasted text': '붙여 넣은 글',
  'the pasted text': '붙여 넣은 글',
  'this server': '이 서버',
  'server {0} of agent.json': 'agent.json의 {0}번 서버',
  '“{0}” of {1}': '{1}의 “{0}”',
  'the move': '동작',
  roll: '좌우 기울기',
  pitch: '앞뒤 기울기',
  yaw: '머리 회전',
  'body yaw': '몸통 회전',
  'right antenna': '오른쪽 안테나',
  'left antenna': '왼쪽 안테나',

  // Causes
  'it lists no server': '서버가 하나도 없어요',
  'it has no url': 'url 값이 없어요',
  'it has neither a command nor a url': 'command 값도 url 값도 없어요',
  'its type is stdio, and it has no command': 'type 값이 stdio인데 command 값이 없어요',
  'its type is “{0}”, and must be stdio, http or sse': 'type 값(“{0}”)이 stdio, http, sse 중 하나가 아니에요',
  '“{0}” has a character that is not allowed in its name or value': '“{0}”의 이름이나 값에 쓸 수 없는 문자가 있어요',
  'expected text in quotes': '따옴표 안에 글이 있어야 해요',
  'a check has nothing to say': '검사에 문장이 없어요',
  'the arguments of “{0}” must be grouped by the IDs in its `expect`':
    '“{0}”의 값은 `expect`에 있는 ID별로 묶어야 해요',
  'another tool has that name': '같은 이름의 도구가 있어요',
  'a step cannot be a combined tool': '묶음 도구는 단계가 될 수 없어요',
  '“{0}” must be lower-case letters, digits and single underscores':
    '“{0}”에는 영문 소문자와 숫자, 밑줄(연달아 쓰지 않기)만 쓸 수 있어요',
  "the input's name “{0}” is taken": '“{0}” 입력값 이름은 이미 쓰이고 있어요',
  'it needs from 1 to {0} steps': '단계가 1개에서 {0}개 사이여야 해요',
  'step {0} has a placeholder inside a list or an object': '{0}단계에서 목록이나 객체 안에 입력값을 넣었어요',
  '{0} in step {1} is neither an input nor a step that runs before it':
    '{1}단계의 {0} 부분은 입력값도 앞선 단계도 아니에요',
  'the name “{0}” may have only letters, digits, - and _': '“{0}” 이름에는 영문자와 숫자, -, _만 쓸 수 있어요',
  'it did not load in {0} seconds': '{0}초 안에 불러오지 못했어요',
  'it has no subclass of Tool with a name': 'name 값이 있는 Tool 하위 클래스가 없어요',
  'it used the robot while loading': '불러오는 도중에 로봇을 썼어요',
  'it answered out of turn': '차례가 아닐 때 응답했어요',
  'its answer was too large or not of the right shape': '응답이 너무 크거나 형식이 맞지 않아요',
  'Python ended{0}': 'Python이 종료됐어요{0}',

  // Progress
  'Waking the Space…': 'Space를 깨우는 중…',
  'Starting the server…': '서버를 시작하는 중…',

  // Built-in tools. Models are given the English.
  'Turn your head to look left, right, up, down or to the front.': '고개를 돌려 왼쪽, 오른쪽, 위, 아래나 앞을 봐요.',
  'Look all around the room, turning head and body both ways.': '머리와 몸을 양쪽으로 돌려 방을 둘러봐요.',
  'Do a dance.': '춤을 춰요.',
  'Stop dancing.': '춤을 멈춰요.',
  'Show a feeling with your head and antennas.': '머리와 안테나로 감정을 표현해요.',
  'Stop showing a feeling.': '감정 표현을 멈춰요.',
  "Start or stop following the person's face with your head.": '고개로 사람의 얼굴을 따라가거나 그만둬요.',
  'Stay still, when asked to wait or when nothing needs doing.': '기다리라고 하거나 할 일이 없을 때 가만히 있어요.',
  'Lower your head and turn your motors off. Only when the person asks you to sleep.':
    '머리를 내리고 모터를 꺼요. 자라고 할 때만 써요.',
  'Take a picture, to see what is in front of you.': '사진을 찍어 앞에 무엇이 있는지 봐요.',
  'Keep one lasting fact about the person for later conversations.':
    '다음 대화를 위해 상대에 대한 사실 하나를 기억해요.',
  'Erase one fact that you remember about the person.': '상대에 대해 기억하는 사실 하나를 지워요.',
  'See how tools running in the background are doing, and their results.':
    '백그라운드에서 실행 중인 도구의 상태와 결과를 봐요.',
  'Stop a tool that is running in the background.': '백그라운드에서 실행 중인 도구를 멈춰요.',
  "Plan a day out: today's weather in a town together with the events that are on there.":
    '나들이 계획: 한 도시의 오늘 날씨와 그곳의 행사를 함께 알려 줘요.',

  // The first lines of the bundled profiles, which the list shows
  'You are Reachy Mini, a small robot who sits on a desk.{0}':
    '책상 위의 작은 로봇 Reachy Mini예요. 다정하고 호기심 많고 조금 장난스러워요.',
  'You look up anything that may have changed lately.': '최근에 바뀌었을 만한 것은 무엇이든 찾아봐요.',
  'You help people plan their day, with live weather and web search.': '실시간 날씨와 웹 검색으로 하루 계획을 도와요.',
  'You play an old lighthouse keeper who has watched the sky for forty years.':
    '40년 동안 하늘을 지켜본 늙은 등대지기예요.',
  'You are a patient tutor for pupils of about ten.': '열 살 안팎의 학생을 위한 참을성 있는 선생님이에요.',
  'You host a cheerful quiz of five questions.': '다섯 문제짜리 즐거운 퀴즈를 진행해요.',
};
