"""Reading a whole game that was kept elsewhere: a game file, or a sheet from paper or a spreadsheet."""
