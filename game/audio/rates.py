"""The speech rates that SAPI can tell apart, in words a minute."""

# SAPI has only whole steps, which pyttsx3 takes as 11% apart. Each rate here is the next step.
SAPI_RATES = (80, 90, 100, 110, 120, 140, 160, 180, 200, 220, 240, 270, 300, 330, 370, 410, 450)
