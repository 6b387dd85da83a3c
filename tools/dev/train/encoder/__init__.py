"""Training of the encoder. docs/training.md gives the commands in order."""
