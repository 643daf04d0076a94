"""The Gradio apps behind the rig's Spaces. Each module's `build` returns one."""
