"""What dice are worth: options, presets, combinations and keeps."""
