"""The school's screens: its list, a lesson, a drill and their results."""
