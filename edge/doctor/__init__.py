"""`edge doctor`: tries each part that a run needs, and says how to mend it. It moves nothing."""
