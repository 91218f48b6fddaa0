"""Windows' own Python under Wine, to test and build for Windows from Linux."""
