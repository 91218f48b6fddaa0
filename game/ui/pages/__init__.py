"""Pages that open from the title and from the table: settings, learning and statistics."""
