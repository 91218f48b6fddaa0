"""The lessons and the drills, as content. No clock, file or sentence."""
