"""What every picture is built with: canvas, layout, lettering, shapes and motion."""
