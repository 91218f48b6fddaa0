"""The window front: display, keyboard, mouse, gamepads and the 60 Hz loop."""
