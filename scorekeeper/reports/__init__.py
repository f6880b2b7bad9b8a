"""What a game or a turn shows: its sheet, its working, a verdict, a preview, a file's check, records."""
