"""What happens at the table: steps, turns, the finish, replay, the game file and the score sheet."""
