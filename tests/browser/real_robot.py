"""A real robot's states, canned, and the notices that the backend would send about them."""

from playwright.sync_api import Page

from rig.api import Api

# Adds the test's notices to the backend's, between whole lines.
MIX_IN_NOTICES = """
const realFetch = fetch;
window.fetch = async (path, init) => {
  const response = await realFetch(path, init);
  if (path !== '/notices') return response;
  let partial = '';
  const mixer = new TransformStream({
    start(stream) {
      window.notify = (notice) => stream.enqueue(JSON.stringify(notice) + '\\n');
    },
    transform(text, stream) {
      const lines = (partial + text).split('\\n');
      partial = lines.pop();
      for (const line of lines) stream.enqueue(line + '\\n');
    },
  });
  const text = response.body.pipeThrough(new TextDecoderStream());
  return new Response(text.pipeThrough(mixer).pipeThrough(new TextEncoderStream()));
};
"""
SHOW_COLOUR = """colour => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
  Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 640, 360);
  notify({ type: 'picture', jpeg: canvas.toDataURL('image/jpeg').split(',')[1] });
}"""


class RealRobot:
    """Make it before the page is opened."""

    def __init__(self, page: Page, answers: dict, serve: str):
        self.page, self.answers = page, answers
        page.add_init_script(f"{{{MIX_IN_NOTICES}}}")
        identity = {"name": "Reachy", "model": "wireless", "version": "1.13.0"}
        real = {"address": "127.0.0.1:8000", "identity": identity, "posture": "awake"}
        answers["robot"] = Api(serve)("robot") | real | {"link": {"state": "connected"}}
        answers |= {"senses": None, "watchCamera": None, "volume": 50}

    def change(self, topic: str, **fields) -> None:
        self.answers[topic] = (self.answers.get(topic) or {}) | fields
        self.page.evaluate("topic => notify({ type: 'changed', topic })", topic)

    def sees(self, colour: str) -> None:
        self.page.evaluate(SHOW_COLOUR, colour)
