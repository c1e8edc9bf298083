"""The process that owns the microphone and loudspeaker, and hears "stop" without a transcript."""
