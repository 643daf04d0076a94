from reachy_mini.utils import create_head_pose
from reachy_mini_conversation_app.tools.core_tools import Tool, ToolDependencies


class MyTool(Tool):
    name = "greet"
    # The model picks a tool by its description, so say when to use it.
    description = "Greet someone by name, with a tilt of the head."
    parameters_schema = {
        "type": "object",
        "properties": {"person": {"type": "string", "description": "Who to greet."}},
        "required": ["person"],
    }

    async def __call__(self, deps: ToolDependencies, **kwargs) -> dict:
        deps.reachy_mini.goto_target(head=create_head_pose(roll=15), duration=0.5)
        deps.reachy_mini.goto_target(head=create_head_pose(), duration=0.5)
        # Return {"error": "why"} when something goes wrong.
        return {"greeting": f"Hello, {kwargs['person']}!"}
