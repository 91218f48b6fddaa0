"""Natural voices. The game orders pieces of speech, and the speech process leaves them on disk."""
