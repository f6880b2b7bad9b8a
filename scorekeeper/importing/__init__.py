"""Reading a whole game that was kept elsewhere: a game file, or a sheet from paper or a spreadsheet.

A sheet goes through `cells`, `layout`, `turns` and `engine`, in that order. `reading` is the way in.
"""
