"""Python runs this before a student's program: a pause for show takes no time."""
import time

_sleep = time.sleep
time.sleep = lambda seconds: _sleep(0)
