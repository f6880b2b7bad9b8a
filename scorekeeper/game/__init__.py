"""What happens at the table: steps, a turn, the finish, the log and its replay. Facts, never sentences."""
