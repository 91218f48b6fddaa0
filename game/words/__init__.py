"""Events and views as sentences, from one catalogue a language."""
