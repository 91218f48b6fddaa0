"""View models: frozen descriptions of what to draw. They are all that ``draw`` sees."""
